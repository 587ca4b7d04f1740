#pragma once

#include <QPainterPath>

namespace puzzlewright {

/// An area as rings, none closed by a repeated point. Outer ones are clockwise, and holes are not.
using Shape = QList<QPolygonF>;

/// The polygon library's operations. They keep 1/4096 of a unit, so they are for pixels and millimetres.
namespace shapes {

/// Rings that overlap or run the wrong way become a proper shape.
[[nodiscard]] Shape united(const Shape& rings, Qt::FillRule rule = Qt::WindingFill);
[[nodiscard]] Shape intersected(const Shape& first, const Shape& second);
[[nodiscard]] Shape subtracted(const Shape& from, const Shape& taken);

enum class Corners { Round, Sharp };
/// A negative distance shrinks it.
[[nodiscard]] Shape grown(const Shape& shape, double distance, Corners corners = Corners::Round);
/// What a round brush leaves along an open line.
[[nodiscard]] Shape brushed(const QPolygonF& line, double radius);
/// Without the points that change it by less than `tolerance`.
[[nodiscard]] Shape simplified(const Shape& shape, double tolerance);

/// Without holes, and without parts smaller than `leastArea`.
[[nodiscard]] Shape solid(const Shape& shape, double leastArea = 0);
[[nodiscard]] double area(const Shape& shape);
[[nodiscard]] QRectF bounds(const Shape& shape);
[[nodiscard]] Shape mapped(Shape shape, const QTransform& transform);
/// As large as fits, in the middle.
[[nodiscard]] Shape fitted(const Shape& shape, const QRectF& room);
[[nodiscard]] QPainterPath pathOf(const Shape& shape);

} // namespace shapes
} // namespace puzzlewright
