#include "core/cut/geometry/curve.h"

#include "core/cut/geometry/plane.h"

#include <algorithm>
#include <cmath>

namespace puzzlewright {

Curve Curve::reversed() const
{
    return {{points.rbegin(), points.rend()}};
}

void Curve::appendTo(QPainterPath& path) const
{
    if (points.size() == 2) {
        path.lineTo(points.back());
    }
    for (qsizetype at = 1; at + 2 < points.size(); at += 3) {
        path.cubicTo(points[at], points[at + 1], points[at + 2]);
    }
}

QPolygonF Curve::flattened(double scale) const
{
    if (points.size() == 2) {
        return QPolygonF({points.front(), points.back()});
    }
    // A chord's error falls with the square of the steps, and grows with the sharpest bend.
    constexpr double mostError = 0.1;
    double bend = 0;
    for (qsizetype at = 1; at + 1 < points.size(); ++at) {
        if (at % 3 != 0) {
            bend = std::max(bend, plane::length(points[at - 1] - 2 * points[at] + points[at + 1]));
        }
    }
    return inSteps(std::clamp(static_cast<int>(std::ceil(std::sqrt(0.75 * bend * scale / mostError))), 1, 100));
}

Curve Curve::inCubics() const
{
    const QPointF third = (points.back() - points.front()) / 3;
    return points.size() == 2 ? Curve{{points.front(), points.front() + third, points.back() - third, points.back()}}
                              : *this;
}

QPolygonF Curve::inSteps(int steps) const
{
    QPolygonF result;
    result.reserve(points.size() / 3 * steps + 1);
    for (qsizetype at = 0; at + 3 < points.size(); at += 3) {
        result.append(points[at]);
        for (int step = 1; step < steps; ++step) {
            const double t = static_cast<double>(step) / steps;
            const double s = 1 - t;
            result.append(points[at] * (s * s * s) + points[at + 1] * (3 * s * s * t) +
                          points[at + 2] * (3 * s * t * t) + points[at + 3] * (t * t * t));
        }
    }
    result.append(points.back());
    return result;
}

} // namespace puzzlewright
