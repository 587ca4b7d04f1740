#pragma once

#include "core/solver/solver.h"

namespace puzzlewright::solver {

/// As `solve`, where only solutions with fewer than so many pushes count. It finds the shortest of them.
[[nodiscard]] Result solveInFewerPushes(const Board& board, int pushes, Options options);

} // namespace puzzlewright::solver
