#pragma once

#include "tests/support/input.h"

#include <QApplication>
#include <QMenu>
#include <QMenuBar>
#include <QTest>
#include <QTimer>

namespace puzzlewright::test {

/// Clicks the enabled entry that begins with `text` in the menu that is open. Without one, it closes the menu.
inline bool clickEntry(const QString& text)
{
    auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
    if (!menu) {
        return false;
    }
    for (QAction* action : menu->actions()) {
        if (action->isEnabled() && action->text().remove(u'&').startsWith(text)) {
            QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(action).center());
            return true;
        }
    }
    menu->close();
    return false;
}

/// From the menu bar.
[[nodiscard]] inline bool chooseCommand(QWidget& window, const QString& menu, const QString& entry)
{
    activate(window);
    auto* bar = window.findChild<QMenuBar*>();
    for (QAction* action : bar->actions()) {
        if (action->iconText() == menu) {
            QTest::mouseClick(bar, Qt::LeftButton, {}, bar->actionGeometry(action).center());
        }
    }
    return clickEntry(entry);
}

/// From the menu of a button.
[[nodiscard]] inline bool chooseUnder(const QWidget& parent, const QString& button, const QString& entry)
{
    bool isChosen = false;
    QTimer timer; // The button runs its menu in an event loop.
    timer.callOnTimeout([&] {
        if (QApplication::activePopupWidget()) {
            timer.stop();
            isChosen = clickEntry(entry);
        }
    });
    timer.start(5);
    return clickButton(parent, button) && isChosen;
}

} // namespace puzzlewright::test
