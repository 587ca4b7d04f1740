#pragma once

class QAbstractSpinBox;

namespace puzzlewright {

/// A field that shows "0.00" has no room for another digit, so Qt drops what is typed into it. After this, the click
/// that enters it and a double click select the whole number, and either decimal sign works where it is unambiguous.
void easeTyping(QAbstractSpinBox& box);

} // namespace puzzlewright
