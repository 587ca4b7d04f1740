#pragma once

#include "core/cut/geometry/shape.h"

/// Making a shape fit to be one piece.
namespace puzzlewright::shapes {

/// Each is an outer ring followed by its holes. The largest comes first.
[[nodiscard]] QList<Shape> partsOf(const Shape& shape);

struct Bridged {
    Shape joined; ///< The largest part, and all that was joined to it.
    Shape apart;
    int bridgeCount = 0;
};

/// Joins parts by the shortest bridges, none longer than `reach`. A large part gets a wider one.
[[nodiscard]] Bridged bridged(const Shape& shape, double width, double reach);

/// Opens each hole to the outside by a gap, as in a stencil, along `axis` or across it. One that cannot be is filled.
[[nodiscard]] Shape stencilled(Shape shape, double width, QPointF axis);

/// What is thinner than `width` grows to about that, and the rest stays.
[[nodiscard]] Shape widened(const Shape& shape, double width);

} // namespace puzzlewright::shapes
