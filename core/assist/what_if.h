#pragma once

#include "core/sokoban/painting.h"
#include "core/solver/solver.h"

#include <functional>

namespace puzzlewright::assist {

enum class Effect : std::uint8_t {
    None,       ///< The brush would leave the cell as it is, or paint far from the level.
    Undecided,  ///< Not yet, or not within the limits.
    Incomplete, ///< The level would not be `isComplete`.
    Breaks,     ///< Proved unsolvable.
    Bypasses,   ///< A solution would break one of the `guardedRules`.
    Blocks,     ///< The pushes of the intended solution would no longer solve the level.
    Solvable,   ///< With no proved length before and after to compare.
    Same,
    Longer,
    Shorter,
};

/// What painting one cell would do to the solution with the fewest pushes. On a level without a box, `pushes` and
/// `change` count moves, unless it `Bypasses`.
struct Outcome {
    Effect effect = Effect::None;
    int pushes = 0;               ///< Of the shortest solution found afterwards.
    int change = 0;               ///< In the fewest pushes.
    std::optional<Rule> bypassed; ///< None for a shortcut past the intended solution.
    /// Where the click takes away a box or a target: the target or box to go with it that leaves the most of the level.
    std::optional<Point> partner;

    bool operator==(const Outcome&) const = default;
};

using WhatIfMap = Grid<Outcome>;

/// Tries a click of the brush on every cell, the quick cases first, and shows the map to `report` as it fills in.
/// Of `options`, the time limit, the stop token and the previous solution count.
WhatIfMap whatIf(const Board& board, const PaintSettings& settings, const Intent& intent = {},
                 const solver::Options& options = {}, const std::function<void(const WhatIfMap&)>& report = {});

} // namespace puzzlewright::assist
