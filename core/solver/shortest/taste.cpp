#include "core/solver/shortest/taste.h"

#include "core/solver/shortest/strays.h"

#include <algorithm>

namespace puzzlewright::solver {
namespace {

/// The price of one move or one push, whichever the goal counts.
constexpr double unitPrice = 1024;

Price unitsBetween(double low, double high, Random& random)
{
    return static_cast<Price>(unitPrice * random.between(low, high));
}

int oneOf(std::initializer_list<int> choices, Random& random)
{
    return choices.begin()[random.below(static_cast<int>(choices.size()))];
}

} // namespace

Taste plainTaste(Goal goal, Effort effort, Random& random)
{
    Taste taste{.seed = random.next()};
    taste.mostStrays = std::min(effort.mostStrays, oneOf({1, 1, 1, 2, 2, 2, 3, Strays::capacity}, random));
    taste.width = std::max(1, (effort.width << random.below(4)) / taste.mostStrays);
    taste.radius = oneOf({2, 4, 6, 12, 30}, random);
    taste.cutPercent = oneOf({0, 0, 0, 40}, random);
    taste.waiting = oneOf({0, 3, 15, 60}, random);
    if (goal == Goal::FewestMoves) {
        taste.move = unitPrice;
        taste.push = 1;
        taste.pushOwed = unitsBetween(2, 5, random);
        taste.pushSpared = unitsBetween(0.6, static_cast<double>(taste.pushOwed) / unitPrice, random);
        taste.waiting *= 2;
    } else {
        taste.move = 1;
        taste.push = unitPrice;
        taste.pushOwed = unitsBetween(1.1, 2.2, random);
        taste.pushSpared = unitsBetween(0.3, 1.1, random);
    }
    return taste;
}

Taste shakingTaste(Goal goal, Effort effort, Random& random)
{
    effort.width /= 2;
    Taste taste = plainTaste(goal, effort, random);
    if (goal == Goal::FewestMoves) {
        taste.push += unitsBetween(0, 5, random);
        taste.heat = unitsBetween(0, 5, random);
        taste.pushOwed += taste.push;
        taste.pushSpared += taste.push;
    } else {
        taste.move += unitsBetween(0, 0.8, random);
        taste.heat = unitsBetween(0, 2, random);
        taste.pushOwed += 4 * taste.move; // A push comes with a few moves.
        taste.pushSpared += 2 * taste.move;
    }
    return taste;
}

} // namespace puzzlewright::solver
