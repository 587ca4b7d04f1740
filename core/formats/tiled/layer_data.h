#pragma once

#include "core/base/error.h"
#include "core/sokoban/geometry.h"

#include <QXmlStreamReader>

#include <vector>

namespace puzzlewright::tiled {

struct PlacedTile {
    Point place;
    quint32 number = 0;
};

/// Without the bits that say how it is flipped.
[[nodiscard]] constexpr quint32 unflipped(quint32 number)
{
    return number & 0x0fffffff;
}

/// The tiles of the `data` element on which the reader stands, in any of Tiled's encodings. `area` is that of the
/// whole map, or empty for an infinite one, whose data comes in chunks.
[[nodiscard]] Result<std::vector<PlacedTile>> readLayerData(QXmlStreamReader& xml, Rect area);

} // namespace puzzlewright::tiled
