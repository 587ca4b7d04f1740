#pragma once

#include "core/sokoban/board.h"

namespace puzzlewright {

/// The cells in which two boards differ, once they are laid over each other where they agree best. So a board that
/// has only grown at its left or top does not differ all over.
struct BoardDifference {
    Point shift; ///< From a cell of the first board to the same cell of the second. The lists are of the first's.
    std::vector<Point> inPlay;
    /// Walls, void and floor that differ only where the player cannot go, as after tidying; and markers.
    std::vector<Point> scenery;
    bool inSpareBoxes = false; ///< One has them and the other does not.
};

[[nodiscard]] BoardDifference differenceOf(const Board& first, const Board& second);

} // namespace puzzlewright
