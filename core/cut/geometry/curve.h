#pragma once

#include <QPainterPath>
#include <QPolygonF>
#include <QVarLengthArray>

namespace puzzlewright {

/// The two ends of a straight line, or a start and three points for each cubic Bézier segment.
struct Curve {
    QVarLengthArray<QPointF, 25> points;

    /// Within about `tolerance` of a line of points, keeping its corners.
    [[nodiscard]] static Curve fitted(const QPolygonF& line, double tolerance);
    [[nodiscard]] static Curve straightAlong(const QPolygonF& line);

    [[nodiscard]] Curve inCubics() const;
    /// Both must be in cubics, and `next` begin where this ends.
    void extend(const Curve& next) { points.append(next.points.constData() + 1, next.points.size() - 1); }
    /// With `steps` straight steps for each cubic.
    [[nodiscard]] QPolygonF inSteps(int steps) const;

    [[nodiscard]] Curve reversed() const;
    /// Continues `path`, which must stand at the curve's start.
    void appendTo(QPainterPath& path) const;
    /// Straight steps that look smooth when drawn at `scale`.
    [[nodiscard]] QPolygonF flattened(double scale = 1) const;
};

} // namespace puzzlewright
