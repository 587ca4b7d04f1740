#pragma once

#include "core/solver/as_played.h"

/// What solver.h does for a board that is not classic.
namespace puzzlewright::solver::mechanics {

[[nodiscard]] Result solveAgainst(const Rule& rule, const Board& board, const Options& options);
[[nodiscard]] Moves rewalked(const Board& board, const Moves& moves);
[[nodiscard]] CellSet deadGround(const Board& board);

} // namespace puzzlewright::solver::mechanics
