#pragma once

#include "core/base/error.h"
#include "core/sokoban/geometry.h"

#include <QXmlStreamReader>

#include <vector>

namespace puzzlewright::tiled {

struct PlacedTile {
    Point place;
    quint32 number = 0;
    quint32 flips = 0; ///< The bits that `number` is without.
};

/// Without the bits that say how it is flipped.
[[nodiscard]] constexpr quint32 unflipped(quint32 number)
{
    return number & 0x0fffffff;
}

/// Where a tile's arrow points once it is flipped so.
[[nodiscard]] Direction flipped(Direction direction, quint32 flips);

/// The tiles of the `data` element on which the reader stands, in any of Tiled's encodings. `area` is that of the
/// whole map, or empty for an infinite one, whose data comes in chunks.
[[nodiscard]] Result<std::vector<PlacedTile>> readLayerData(QXmlStreamReader& xml, Rect area);

} // namespace puzzlewright::tiled
