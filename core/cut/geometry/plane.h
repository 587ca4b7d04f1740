#pragma once

#include <QPolygonF>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <optional>

/// Geometry from arithmetic and square roots alone, which give the same bits on every machine.
namespace puzzlewright::plane {

[[nodiscard]] inline double dot(QPointF a, QPointF b)
{
    return a.x() * b.x() + a.y() * b.y();
}

/// Above zero if `b` turns clockwise from `a`, with y downward.
[[nodiscard]] inline double cross(QPointF a, QPointF b)
{
    return a.x() * b.y() - a.y() * b.x();
}

[[nodiscard]] inline double length(QPointF way)
{
    return std::sqrt(dot(way, way));
}

[[nodiscard]] inline QPointF unit(QPointF way)
{
    return way / std::max(length(way), 1e-12);
}

[[nodiscard]] inline QPointF toTheRight(QPointF way)
{
    return {-way.y(), way.x()};
}

/// A number that rises with the clockwise angle, found without trigonometry.
[[nodiscard]] inline double bearingOf(QPointF way)
{
    const double share = way.x() / (way.manhattanLength() + 1e-300);
    return way.y() >= 0 ? 1 - share : 3 + share;
}

/// The cosine and the sine of an angle in whole turns.
[[nodiscard]] inline QPointF headingAt(double turns)
{
    const double angle = 2 * std::numbers::pi * (turns - std::round(turns));
    QPointF sum;
    QPointF term(1, 0);
    for (int power = 1; power <= 30; ++power) {
        sum += term;
        term = toTheRight(term) * (angle / power);
    }
    return sum;
}

[[nodiscard]] inline double squaredDistance(QPointF point, QPointF from, QPointF to)
{
    const QPointF way = to - from;
    const QPointF off =
        point - from - way * std::clamp(dot(point - from, way) / std::max(dot(way, way), 1e-18), 0.0, 1.0);
    return dot(off, off);
}

/// To the nearest point of an open line.
[[nodiscard]] inline double distance(QPointF point, const QPolygonF& line)
{
    double least = INFINITY;
    for (qsizetype at = 1; at < line.size(); ++at) {
        least = std::min(least, squaredDistance(point, line[at - 1], line[at]));
    }
    return std::sqrt(least);
}

[[nodiscard]] inline double length(const QPolygonF& line)
{
    double sum = 0;
    for (qsizetype at = 1; at < line.size(); ++at) {
        sum += length(line[at] - line[at - 1]);
    }
    return sum;
}

/// Above zero for a clockwise ring.
[[nodiscard]] inline double area(const QPolygonF& ring)
{
    double sum = 0;
    for (qsizetype at = 2; at < ring.size(); ++at) {
        sum += cross(ring[at - 1] - ring[0], ring[at] - ring[0]);
    }
    return sum / 2;
}

/// How far along each of two segments they cross. An end on the other's line counts as on its left, so that a line
/// of segments is crossed just once.
[[nodiscard]] inline std::optional<std::pair<double, double>> crossing(QPointF a, QPointF b, QPointF c, QPointF d)
{
    const double ofA = cross(d - c, a - c);
    const double ofB = cross(d - c, b - c);
    const double ofC = cross(b - a, c - a);
    const double ofD = cross(b - a, d - a);
    constexpr double rounding = 1e-9; // For points on one line, the signs are only rounding errors.
    return (ofA > 0) != (ofB > 0) && std::abs(ofA - ofB) > rounding && (ofC > 0) != (ofD > 0)
               ? std::optional(std::pair(ofA / (ofA - ofB), ofC / (ofC - ofD)))
               : std::nullopt;
}

} // namespace puzzlewright::plane
