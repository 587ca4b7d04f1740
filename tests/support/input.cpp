#include "tests/support/input.h"

#include <QAbstractButton>
#include <QApplication>
#include <QDropEvent>
#include <QInputDialog>
#include <QLineEdit>
#include <QMimeData>
#include <QTest>
#include <QTimer>

#ifdef Q_OS_WIN
#include <QAbstractEventDispatcher>

#include <qpa/qwindowsysteminterface.h>

/// On Windows, the minimal platform's event loop leaves its windows' events in their queue.
static void deliverWindowEvents()
{
    QObject::connect(QAbstractEventDispatcher::instance(), &QAbstractEventDispatcher::awake,
                     [] { QWindowSystemInterface::sendWindowSystemEvents(QEventLoop::AllEvents); });
}
Q_COREAPP_STARTUP_FUNCTION(deliverWindowEvents)
#endif

namespace puzzlewright::test {
namespace {

QWindow* windowOf(const QWidget* widget)
{
    return widget->window()->windowHandle();
}

QPoint inWindow(const QWidget* widget, QPoint position)
{
    return widget->mapTo(widget->window(), position);
}

QWindow* focusedWindow()
{
    // The minimal platform has no window manager to hand the focus back when a dialog closes.
    const QWindow* focused = QGuiApplication::focusWindow();
    if (!focused || !focused->isVisible()) {
        for (QWidget* window : QApplication::topLevelWidgets()) {
            if (window->isVisible() && !window->parentWidget()) {
                activate(*window);
                break; // That ran the event loop, so the rest of the list may be gone.
            }
        }
    }
    return QGuiApplication::focusWindow();
}

} // namespace

void activate(QWidget& window)
{
    window.show();
    window.activateWindow();
    QVERIFY(QTest::qWaitFor([&window] { return window.isActiveWindow() && QGuiApplication::focusWindow(); }));
}

void pressKeys(const QKeySequence& keys)
{
    for (int index = 0; index < keys.count(); ++index) {
        QTest::keyClick(focusedWindow(), keys[index].key(), keys[index].keyboardModifiers());
    }
}

void typeText(const QString& text)
{
    for (const QChar character : text) {
        QTest::keyClick(focusedWindow(), character.toLatin1());
    }
}

void dropFile(QWidget* widget, const QString& path)
{
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(path)});
    const QPoint point = inWindow(widget, widget->rect().center());
    QT_IGNORE_DEPRECATIONS(
        QDragEnterEvent enter(point, Qt::CopyAction, &data, Qt::LeftButton, {});) // Qt 6.4 has no other.
    QDropEvent drop(point, Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(windowOf(widget), &enter);
    QCoreApplication::sendEvent(windowOf(widget), &drop);
}

void moveMouse(QWidget* widget, QPoint position)
{
    QTest::mouseMove(windowOf(widget), inWindow(widget, position));
}

void pressMouse(QWidget* widget, QPoint position, Qt::MouseButton button)
{
    moveMouse(widget, position);
    QTest::mousePress(windowOf(widget), button, {}, inWindow(widget, position));
}

void releaseMouse(QWidget* widget, QPoint position, Qt::MouseButton button)
{
    QTest::mouseRelease(windowOf(widget), button, {}, inWindow(widget, position));
}

void clickMouse(QWidget* widget, QPoint position, Qt::MouseButton button)
{
    pressMouse(widget, position, button);
    releaseMouse(widget, position, button);
}

bool clickButton(const QWidget& parent, const QString& text)
{
    QAbstractButton* found = nullptr;
    const bool hasCome = QTest::qWaitFor([&] {
        for (QAbstractButton* button : parent.findChildren<QAbstractButton*>()) {
            if (button->isVisible() && button->isEnabled() && button->text().remove('&') == text) {
                found = button;
            }
        }
        return found != nullptr;
    });
    if (hasCome) {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
        clickMouse(found, found->rect().center());
    }
    return hasCome;
}

void onDialog(const char* className, std::function<void(QWidget& dialog)> answer)
{
    auto* timer = new QTimer(QCoreApplication::instance());
    timer->callOnTimeout([timer, className, answer = std::move(answer)] {
        if (QWidget* dialog = QApplication::activeModalWidget(); dialog && dialog->inherits(className)) {
            timer->stop();
            activate(*dialog);
            answer(*dialog);
            timer->deleteLater();
        }
    });
    timer->start(5);
}

void answerWithName(const QString& name)
{
    onDialog("QInputDialog", [name](QWidget& dialog) {
        qobject_cast<QInputDialog*>(&dialog)->setTextValue(name);
        QTest::keyClick(&dialog, Qt::Key_Return);
    });
}

void onFileDialog(const QString& path)
{
    onDialog("QFileDialog", [path](QWidget& dialog) {
        auto* name = dialog.findChild<QLineEdit*>("fileNameEdit");
        name->setText(path);
        QTest::keyClick(name, Qt::Key_Return);
    });
}

} // namespace puzzlewright::test
