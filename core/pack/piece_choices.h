#pragma once

#include "core/pack/level.h"

namespace puzzlewright {

/// The same picture and settings in about so many pieces.
[[nodiscard]] JigsawPuzzle atCount(JigsawPuzzle puzzle, const OtherCount& count);
[[nodiscard]] SwapPuzzle atCount(SwapPuzzle puzzle, const OtherCount& count);

/// The level at its own count, and then at each other that can be cut and makes a difference. Each is a puzzle with a
/// key of its own, and so has its own ranking and saved game. They share the level's id.
[[nodiscard]] QList<Level> choicesOf(const Level& level);
/// About, as the designer asked for them.
[[nodiscard]] int pieceCountOf(const Level& level);

} // namespace puzzlewright
