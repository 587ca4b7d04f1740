#pragma once

#include "core/pack/sokoban_puzzle.h"

namespace puzzlewright {

struct Fitted {
    SokobanPuzzle puzzle;
    bool startsElsewhere = false;     ///< So each solution begins with another walk.
    std::map<Point, Markers> markers; ///< Those of its own board, where they lie on the other.
};

/// Carries a puzzle's solutions, rules and locks over to a board that is the same puzzle, though perhaps turned,
/// mirrored, decorated otherwise or started a few steps away. Nothing if it is another puzzle.
[[nodiscard]] std::optional<Fitted> fittedTo(SokobanPuzzle puzzle, const Board& board);

} // namespace puzzlewright
