#pragma once

#include "core/solver/solver.h"

/// What solver.h does for a board that is not classic.
namespace puzzlewright::solver::mechanics {

/// As `solver::solve`, except that a level that starts solved has to be left and won again, as in play.
[[nodiscard]] Result solveAsPlayed(const Board& board, const Options& options);
[[nodiscard]] Result solveAgainst(const Rule& rule, const Board& board, const Options& options);
[[nodiscard]] Moves rewalked(const Board& board, const Moves& moves);
[[nodiscard]] CellSet deadGround(const Board& board);

} // namespace puzzlewright::solver::mechanics
