#pragma once

#include <QPointF>
#include <QPolygonF>

#include <cstdint>
#include <span>
#include <vector>

namespace puzzlewright {

/// Between two points of a list.
struct Segment {
    int from = 0;
    int to = 0;
};

struct Crossing {
    int first = 0; ///< The two segments.
    int second = 0;
    double alongFirst = 0;
    double alongSecond = 0;
};

/// Where segments that share no end cross. It stops after `most` crossings.
[[nodiscard]] std::vector<Crossing> crossingsAmong(std::span<const QPointF> points, std::span<const Segment> segments,
                                                   std::size_t most = SIZE_MAX);

/// Unlike `QRectF::intersects`, it takes boxes of no width.
[[nodiscard]] inline bool overlap(const QRectF& a, const QRectF& b)
{
    return a.left() <= b.right() && b.left() <= a.right() && a.top() <= b.bottom() && b.top() <= a.bottom();
}

/// For two short lines, the first within `bounds`. Meeting at an end is no crossing.
[[nodiscard]] bool linesCross(std::span<const QPointF> line, const QRectF& bounds, std::span<const QPointF> other);

} // namespace puzzlewright
