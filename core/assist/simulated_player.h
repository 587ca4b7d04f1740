#pragma once

#include "core/assist/limits.h"
#include "core/assist/playing.h"

namespace puzzlewright::assist {

/// The five constants of the simulated player, as `difficulty_bench` fits them to real plays.
struct Temperament {
    int lookAhead = 32;        ///< For how many plans in a position it sees a push further.
    int whim = 24;             ///< Divided by the boxes, a plan that leaves so many more pushes is 1/e as likely.
    int persistence = 40;      ///< It starts over after so many plans that get no nearer.
    double cramp = 10;         ///< How much more a restart wearies it on a floor that is all passages.
    double impatience = 0.051; ///< The share (1 + n) ^ -impatience puts up with n setbacks of a kind.
};

/// What players went through who never tire. The last two constants have no part in it.
struct Ordeal {
    std::vector<double> restarts; ///< Of each player.
    int wins = 0;                 ///< The others were stopped, and their restarts are estimated from how far they got.
    std::optional<int> pushesAway;
    int pushesToDo = 0; ///< As it seems at the start.
    double narrowness = 0;
};

/// The player takes one box somewhere at a time, by the plans of a `Planner`. It is drawn to those that leave least to
/// do, and shy of pushing away from the targets and of what it has tried before. At a dead end it starts over, and
/// goes back to where another plan looked best. It is told of no solution, and its work is counted.
[[nodiscard]] Ordeal ordealOf(const Board& level, const Limits& limits, const Temperament& temperament = {});

/// How players fare whose patience is bounded.
[[nodiscard]] Playing playingOf(const Ordeal& ordeal, const Temperament& temperament = {});

} // namespace puzzlewright::assist
