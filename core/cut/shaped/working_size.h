#pragma once

#include "core/cut/geometry/shape.h"

#include <algorithm>

namespace puzzlewright {

/// Silhouettes are worked on at this size, and stored in whole units of it.
inline constexpr double workingSide = 10'000;

/// About the origin, with a longer side of 1.
[[nodiscard]] inline Shape asSilhouette(const Shape& shape)
{
    Shape rounded =
        shapes::simplified(shapes::fitted(shape, {-workingSide / 2, -workingSide / 2, workingSide, workingSide}), 1);
    for (QPolygonF& ring : rounded) {
        std::ranges::transform(ring, ring.begin(),
                               [](QPointF point) { return QPointF(point.toPoint()) / workingSide; });
    }
    return rounded;
}

} // namespace puzzlewright
