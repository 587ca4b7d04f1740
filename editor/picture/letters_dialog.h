#pragma once

#include "core/pack/picture_puzzle.h"

#include <optional>

class QWidget;

namespace puzzlewright {

/// Shows the letters as `withFigure` would put them into the puzzle, and as they would be cut there. Nothing if the
/// designer cancels.
[[nodiscard]] std::optional<Shape> askForLetters(QWidget* parent, const JigsawPuzzle& puzzle);

} // namespace puzzlewright
