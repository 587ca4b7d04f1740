#pragma once

#include "core/cut/geometry/shape.h"

/// Making a shape fit to be one piece.
namespace puzzlewright::shapes {

[[nodiscard]] bool isHole(const QPolygonF& ring);

/// Each is an outer ring followed by its holes. The largest comes first.
[[nodiscard]] QList<Shape> partsOf(const Shape& shape);

struct Bridged {
    Shape joined; ///< The largest part, and all that was joined to it.
    Shape apart;
    int bridgeCount = 0;
};

/// Joins parts by the shortest bridges, none longer than `reach`. A large part gets a wider one.
[[nodiscard]] Bridged bridged(const Shape& shape, double width, double reach);

} // namespace puzzlewright::shapes
