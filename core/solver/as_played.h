#pragma once

#include "core/solver/solver.h"

/// Public, beside solver.h. For a classic board, `assist::solveAsPlayed` tries each first push instead.
namespace puzzlewright::solver::mechanics {

/// As `solver::solve`, except that a level that starts solved has to be left and won again, as in play.
[[nodiscard]] Result solveAsPlayed(const Board& board, const Options& options);

} // namespace puzzlewright::solver::mechanics
