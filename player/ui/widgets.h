#pragma once

#include <QAction>
#include <QKeySequence>

class QAbstractButton;
class QLabel;
class QToolButton;

namespace puzzlewright {

/// A label that never reads its text as markup.
[[nodiscard]] QLabel* plainLabel(const QString& text = {});
/// A plain, bold label that heads a group of controls.
[[nodiscard]] QLabel* headingLabel(const QString& text = {});
/// A plain, grey label that wraps.
[[nodiscard]] QLabel* quietLabel(const QString& text = {});
/// A hairline between two areas.
[[nodiscard]] QWidget* divider(Qt::Orientation orientation = Qt::Horizontal);
/// Takes up the spare room in a tool bar.
[[nodiscard]] QWidget* spacer();

/// Marks the one button of a page that moves the user on.
void makePrimary(QAbstractButton* button, bool isPrimary = true);

/// An action whose tooltip names its shortcut. It belongs to `owner`, and its keys work while that is visible.
QAction* makeAction(QWidget* owner, const QString& iconName, const QString& text, const QList<QKeySequence>& keys = {});
/// Gives an action its keys, and a tooltip that names the first.
void setShortcuts(QAction* action, const QList<QKeySequence>& usualKeys);
[[nodiscard]] QToolButton* toolButton(QAction* action, Qt::ToolButtonStyle style = Qt::ToolButtonIconOnly);

/// Users' text made safe for a tooltip, which would otherwise guess that it is markup.
[[nodiscard]] QString plainToolTip(const QString& text);

/// Tells of a failure in a dialog. Both texts are shown as they are.
void showFailure(QWidget* parent, const QString& headline, const QString& cause);

} // namespace puzzlewright
