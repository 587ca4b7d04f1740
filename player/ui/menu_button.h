#pragma once

#include <QToolButton>

namespace puzzlewright {

/// A labelled button that opens a menu, and is lit while one of the menu's entries is checked.
class MenuButton : public QToolButton {
    Q_OBJECT

public:
    /// It takes the menu's title and icon. Fill the menu first.
    explicit MenuButton(QMenu* menu, Qt::ToolButtonStyle style = Qt::ToolButtonTextBesideIcon);

protected:
    void initStyleOption(QStyleOptionToolButton* option) const override;
};

/// A menu that belongs to `owner`. Its switches show a check box rather than an icon, so that they look unlike
/// commands.
[[nodiscard]] QMenu* makeMenu(QWidget* owner, const QString& iconName, const QString& title,
                              const QList<QAction*>& actions);

} // namespace puzzlewright
