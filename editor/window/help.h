#pragma once

class QMenuBar;
class QWidget;

namespace puzzlewright {

/// Lists the keys of every action in the menus, and those of the canvas and the play-test.
void showShortcutSheet(QWidget* parent, const QMenuBar& menuBar);
void showAbout(QWidget* parent);

} // namespace puzzlewright
