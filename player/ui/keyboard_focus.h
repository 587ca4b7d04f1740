#pragma once

class QWidget;

namespace puzzlewright {

/// What Tab does, for a window's `focusNextPrevChild`: it goes through the controls as they are laid out, tool bars
/// included. Qt's own chain follows the order in which widgets were made, and runs in a circle inside a page that
/// hands its focus to a child.
bool focusInReadingOrder(QWidget& window, bool isForwards);

/// Frames a control that the keyboard has just reached until the focus leaves, unless it shows the focus itself.
void markFocus(QWidget& control);

} // namespace puzzlewright
