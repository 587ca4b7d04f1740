#pragma once

#include "core/pack/level.h"
#include "core/sokoban/moves.h"

namespace puzzlewright {

/// The stored solutions that do solve the board, as they were played.
[[nodiscard]] QList<Moves> workingSolutions(const SokobanPuzzle& puzzle);
/// Of those, the one with the fewest pushes, and then the fewest moves. Empty if there is none.
[[nodiscard]] Moves bestSolution(const SokobanPuzzle& puzzle);
/// The one that players and exports are shown: the intended one if it solves the board, else the best.
[[nodiscard]] Moves shownSolution(const SokobanPuzzle& puzzle);

/// True if `moves` is not stored yet, and solves the board.
[[nodiscard]] bool isNewSolution(const SokobanPuzzle& puzzle, const Moves& moves);
[[nodiscard]] SokobanPuzzle withSolution(SokobanPuzzle puzzle, const QString& name, const Moves& moves);

/// The index of the intended solution, or -1.
[[nodiscard]] int intendedIndex(const SokobanPuzzle& puzzle);
/// With that one as the only intended solution; -1 for none.
[[nodiscard]] SokobanPuzzle withIntended(SokobanPuzzle puzzle, int index);

[[nodiscard]] Intent intentOf(const SokobanPuzzle& puzzle);

} // namespace puzzlewright
