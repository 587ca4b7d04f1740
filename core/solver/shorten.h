#pragma once

#include "core/solver/solver.h"

namespace puzzlewright::solver {

/// How hard to look for a shorter solution.
struct Effort {
    int width = 0;      ///< The narrowest search keeps so many positions at each step. The time grows with it.
    int mostStrays = 0; ///< How many boxes may be away from the known solution at once.
    int shakes = 0;     ///< To get out of a rut, it is made a little worse, until that has failed so often in a row.
};

struct Improvement {
    Moves solution;
    int exhausted = 0; ///< How many of the efforts, from the first, were made to the end.
    std::uint64_t nodes = 0;
};

/// Shortens a solution of a classic board that does not start solved, by the options' goal, with each effort in turn.
/// A limit leaves the best so far. Without a time limit, the result is the same every time.
[[nodiscard]] Improvement improveByDetours(const Board& board, const Moves& solution, std::span<const Effort> efforts,
                                           const Options& options);

} // namespace puzzlewright::solver
