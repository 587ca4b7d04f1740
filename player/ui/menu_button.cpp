#include "player/ui/menu_button.h"

#include "player/ui/icons.h"

#include <QMenu>
#include <QStyleOption>

namespace puzzlewright {

MenuButton::MenuButton(QMenu* menu, Qt::ToolButtonStyle style)
{
    setMenu(menu);
    setPopupMode(InstantPopup);
    setText(menu->menuAction()->iconText());
    setIcon(menu->icon());
    setIconSize({18, 18});
    setToolButtonStyle(menu->icon().isNull() ? Qt::ToolButtonTextOnly : style);
    setAutoRaise(true);
    for (const QAction* action : menu->actions()) {
        connect(action, &QAction::toggled, this, qOverload<>(&QWidget::update));
    }
}

void MenuButton::initStyleOption(QStyleOptionToolButton* option) const
{
    QToolButton::initStyleOption(option);
    for (const QAction* action : menu()->actions()) {
        if (action->isChecked()) {
            option->state |= QStyle::State_On;
            if (action->actionGroup()) { // A tool, of which only one is in hand.
                option->icon = action->icon();
            }
        }
    }
}

QMenu* makeMenu(QWidget* owner, const QString& iconName, const QString& title, const QList<QAction*>& actions)
{
    auto* menu = new QMenu(title, owner);
    if (!iconName.isEmpty()) {
        menu->setIcon(themedIcon(iconName));
    }
    menu->addActions(actions);
    for (QAction* action : actions) {
        action->setIconVisibleInMenu(!action->isCheckable() || action->actionGroup());
    }
    return menu;
}

} // namespace puzzlewright
