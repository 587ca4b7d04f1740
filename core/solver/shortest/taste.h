#pragma once

#include "core/base/random.h"
#include "core/solver/shorten.h"

namespace puzzlewright::solver {

using Price = std::int64_t;

/// How one search for detours counts and guesses. No one taste finds everything, so each search draws another.
struct Taste {
    int width = 0; ///< How many positions are kept at each step, for each number of strays.
    int mostStrays = 0;
    int radius = 0;     ///< How much further than the script the player looks for a box to move.
    int cutPercent = 0; ///< The chance that it also looks in the middle of a straight line.
    std::uint64_t seed = 0;

    Price move = 0;
    Price push = 0; ///< On top of its move.
    Price heat = 0; ///< A way that costs up to so much more than another is sometimes taken.

    // The rest only ranks positions.
    Price pushOwed = 0;   ///< Each push that a stray needs to get back on a route of the script.
    Price pushSpared = 0; ///< Each push of the script that a stray has made needless.
    Price waiting = 0;    ///< Each step of the script for which a stray has been left alone.
};

/// For a search that minds the goal's measure, and the other only between equals.
[[nodiscard]] Taste plainTaste(Goal goal, Effort effort, Random& random);
/// For one that trades the goal's measure for the other, and errs a little.
[[nodiscard]] Taste shakingTaste(Goal goal, Effort effort, Random& random);

} // namespace puzzlewright::solver
