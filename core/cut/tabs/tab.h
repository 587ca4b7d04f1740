#pragma once

#include "core/base/random.h"
#include "core/cut/cut_plan.h"

namespace puzzlewright {

/// An edge with a tab, in its own frame: x along it from 0, y out from it, in units of a piece's side.
struct Tab {
    // Among the points of its curve.
    static constexpr int neckBefore = 6;
    static constexpr int tip = 12;
    static constexpr int neckAfter = 18;

    std::array<QPointF, 25> points;

    /// A neck that would be narrower than `leastNeck` is widened, with its head.
    [[nodiscard]] static Tab drawn(Random& random, const CutStyle& style, double length, double leastNeck = 0);
    /// False if it is too wide for its edge.
    [[nodiscard]] bool fits() const { return points[3].x() > 0.02 && points[21].x() < points[24].x() - 0.02; }
};

/// Even the most regular cut varies a little, so that no two edges are alike.
[[nodiscard]] double irregularityOf(const CutStyle& style);
/// Which way a tab points, 1 or -1. It must be the first draw from the edge's generator.
[[nodiscard]] inline int drawTabDirection(Random& random)
{
    return random.below(2) * 2 - 1;
}

} // namespace puzzlewright
