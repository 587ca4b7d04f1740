#pragma once

#include "core/sokoban/validation.h"
#include "core/solver/solver.h"

#include <QString>

namespace puzzlewright {

/// The problem as a sentence for the designer.
[[nodiscard]] QString describe(const Problem& problem, const Board& board);
/// Why the verdict is unsolvable or unknown, as a sentence. Empty for the other verdicts.
[[nodiscard]] QString describe(const solver::Result& result);

} // namespace puzzlewright
