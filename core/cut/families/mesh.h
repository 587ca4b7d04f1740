#pragma once

#include "core/cut/geometry/crossings.h"

#include <QtGlobal>

namespace puzzlewright {

/// A family's lines, with no tabs yet. They reach beyond the picture, and may cross each other or end loose.
struct Mesh {
    std::vector<QPointF> points;
    std::vector<Segment> segments;
    /// By segment, what draws its tab, and whether the first draw means its left. If empty, one is made up for each.
    std::vector<std::pair<quint64, bool>> tabSeeds;
    double tabUnit = 0; ///< The side of a square piece with such tabs.

    int add(QPointF point)
    {
        points.push_back(point);
        return static_cast<int>(points.size()) - 1;
    }
    void join(int from, int to) { segments.push_back({from, to}); }
};

} // namespace puzzlewright
