#pragma once

#include "core/solver/solver.h"

namespace puzzlewright::assist {

/// As `solver::solve`, for a position that play has reached on a complete level. One in which too many boxes have
/// gone into holes is lost, and no draft.
[[nodiscard]] solver::Result solvePosition(const Board& position, const solver::Options& options);

/// As `solver::solve`, but by the game's rule for a level that starts solved: a box must be moved first or, if there
/// is an exit, the player.
[[nodiscard]] solver::Result solveAsPlayed(const Board& level, const solver::Options& options);

} // namespace puzzlewright::assist
