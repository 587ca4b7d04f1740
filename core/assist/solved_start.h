#pragma once

#include "core/solver/solver.h"

namespace puzzlewright::assist {

/// As `solver::solve`, but by the game's rule for a level that starts solved: a box must be moved and brought back.
[[nodiscard]] solver::Result solveAsPlayed(const Board& level, const solver::Options& options);

} // namespace puzzlewright::assist
