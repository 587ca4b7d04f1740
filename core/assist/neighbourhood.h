#pragma once

#include "core/solver/shorten.h"

namespace puzzlewright::assist {

/// As `solver::improveByDetours`, under any rules: looks for the best solution among so many positions as are the
/// fewest moves away from the known one's, for each of `sizes` in turn. The board must not start solved.
[[nodiscard]] solver::Improvement improveByStepping(const Board& board, const Moves& solution,
                                                    std::span<const int> sizes, const solver::Options& options);

} // namespace puzzlewright::assist
