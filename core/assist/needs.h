#pragma once

#include "core/assist/intent_check.h"

namespace puzzlewright::assist {

/// Which of its mechanics a level really needs: a ruling on `Rule::uses` for each that it has, in the order of
/// `allMechanics`. Proved means that the level can be solved and that every solution uses it; bypassed comes with a
/// solution that does not. Each is judged alone: of two that are not needed, one or the other may be.
///
/// Empty for a level that is classic, incomplete or unsolvable. `known` is tried first, and may be empty.
Rulings checkNeeds(const Board& board, const Moves& known, const solver::Options& options,
                   const std::function<void(const Rulings&)>& report = {});

} // namespace puzzlewright::assist
