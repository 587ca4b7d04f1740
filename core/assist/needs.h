#pragma once

#include "core/assist/intent_check.h"

namespace puzzlewright::assist {

/// A ruling on `Rule::uses`. Proved means that the level can be solved and that every solution uses the mechanic;
/// bypassed comes with a solution that does not.
struct Need : Ruling {
    /// Every solution meets it, but the same keys are a shortest solution with it and with it taken away.
    bool makesNoDifference = false;

    /// The designer should hear of it.
    [[nodiscard]] bool isDispensable() const { return standing == Standing::Bypassed || makesNoDifference; }
};

using Needs = std::vector<Need>;

/// All undecided: one for each mechanic that the board has, in the order of `allMechanics`.
[[nodiscard]] Needs possibleNeeds(const Board& board);

/// Which of its mechanics a level really needs. Each is judged alone: of two that are not needed, one or the other may
/// be.
///
/// Empty for a level that is classic, incomplete or unsolvable. `known` is tried first, and may be empty.
Needs checkNeeds(const Board& board, const Moves& known, const solver::Options& options,
                 const std::function<void(const Needs&)>& report = {});

} // namespace puzzlewright::assist
