#pragma once

#include "core/solver/puzzle.h"

namespace puzzlewright::assist {

/// How far a position may stray from one on the known solution: one box to any of its `first` nearest squares, and
/// another to any of its `second` nearest.
struct Vicinity {
    int first = 0;
    int second = 0;
};

/// The best solution that stays near the known one: by the goal's measure, and then by the other one.
/// Throws `solver::Interrupted` at the meter's limits.
[[nodiscard]] solver::Steps bestWithin(Vicinity vicinity, const solver::Puzzle& puzzle, const solver::Steps& known,
                                       solver::Goal goal, solver::Meter& meter);

} // namespace puzzlewright::assist
