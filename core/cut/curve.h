#pragma once

#include <QPainterPath>
#include <QPolygonF>
#include <QVarLengthArray>

namespace puzzlewright {

/// The two ends of a straight line, or a start and three points for each cubic Bézier segment.
struct Curve {
    QVarLengthArray<QPointF, 25> points;

    [[nodiscard]] Curve reversed() const;
    /// Continues `path`, which must stand at the curve's start.
    void appendTo(QPainterPath& path) const;
    /// Straight steps that look smooth when drawn at `scale`.
    [[nodiscard]] QPolygonF flattened(double scale = 1) const;
};

} // namespace puzzlewright
