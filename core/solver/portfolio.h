#pragma once

#include "core/solver/disposal.h"
#include "core/solver/prover.h"

#include <limits>

namespace puzzlewright::solver {

/// The pushes of some solution, or nothing if there is provably none.
template <int Words>
[[nodiscard]] std::optional<Steps> findAnySolution(const Puzzle& puzzle, Budget& budget, Meter& meter)
{
    const Disposable<Prover<Words>> prover(budget, puzzle, meter);
    if (prover->advanceTo(std::numeric_limits<std::int64_t>::max()) == Verdict::Solvable) {
        return prover->solution();
    }
    return std::nullopt;
}

} // namespace puzzlewright::solver
