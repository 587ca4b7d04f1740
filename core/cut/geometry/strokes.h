#pragma once

#include "core/cut/geometry/shape.h"

/// The thin strokes of a shape, and the narrow gaps between them.
namespace puzzlewright::shapes {

/// The middle lines of what is thinner than `width`, as far as its walls lie in `area`. A corner has none.
[[nodiscard]] QList<QPolygonF> spinesOf(const Shape& shape, double width, const QRectF& area);

/// The level that an upright shape stands on: the one with most of its flat undersides, or else its lowest.
[[nodiscard]] double footLevelOf(const Shape& shape, double tolerance);

/// What is thinner than `width` grows evenly to that, and the rest stays. What lies on the level `foot` grows upward.
[[nodiscard]] Shape widened(const Shape& shape, double width, double foot);

/// Gaps narrower than twice the radius are filled.
[[nodiscard]] Shape closed(const Shape& shape, double radius);

} // namespace puzzlewright::shapes
