#pragma once

#include "core/solver/solver.h"

namespace puzzlewright::assist {

struct Shortened {
    Moves moves;
    bool isOptimal = false; ///< Proved best by the goal's measure. The other measure only breaks ties.
};

/// The shortest solution that can be found within the options' limits, by their goal. `solution` must solve the
/// board. The result does too, and is never worse, however early a limit or a cancel ends the work.
[[nodiscard]] Shortened optimised(const Board& board, const Moves& solution, const solver::Options& options);

/// The quick part of `optimised`, which joins up the runs of each box and cuts small detours. It proves nothing.
[[nodiscard]] Moves polished(const Board& board, const Moves& solution, const solver::Options& options);

} // namespace puzzlewright::assist
