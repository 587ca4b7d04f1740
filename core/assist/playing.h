#pragma once

namespace puzzlewright::assist {

/// How simulated players fare at a level.
struct Playing {
    double failure = 0;  ///< The share who run out of patience before they win.
    double restarts = 0; ///< How often one who never did would typically start over.
    /// The share whose play was followed to the win. The restarts of the others are an estimate.
    double followedToWin = 0;
    /// The fewest pushes away from the targets on any way to a win that they saw, or zero if they saw none.
    /// With mechanics, slides and steps without return count too.
    int pushesAway = 0;
    double narrowness = 0; ///< The share of the floor that has at most two ways out.

    bool operator==(const Playing&) const = default;
};

} // namespace puzzlewright::assist
