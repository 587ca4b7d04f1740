#pragma once

#include "core/solver/budget.h"

namespace puzzlewright::assist {

/// The longest side of a board, with its walls, that `bestStart` takes.
inline constexpr int longestPulledSide = 32;

struct PullLimits {
    int nodes = 0;
    int pushes = 0;
    std::uint64_t whim = 0; ///< Unless zero, it sways the choice among good starts, so that one room gives many.
};

struct PulledLevel {
    Board board;
    Moves solution;
    double merit = 0; ///< Grows with the turns and box changes of the solution, and less with its length.
};

/// Pulls the boxes away from a solved board, breadth first, so that each position is met by its shortest solution.
/// Gives the one of most merit among those with no box on a target. Throws `solver::Interrupted` at the meter's limits.
[[nodiscard]] std::optional<PulledLevel> bestStart(const Board& solved, const PullLimits& limits, solver::Meter& meter);

} // namespace puzzlewright::assist
