#pragma once

#include "core/formats/common/source.h"

#include <QJsonObject>
#include <QPointF>
#include <QXmlStreamReader>

#include <map>

namespace puzzlewright::tiled {

/// The property whose value is a feature's `is`. Its other fields are properties of their own names. A class such as
/// "door" is not enough, since other games' doors do not follow our rules.
inline constexpr auto featureProperty = "sokoban-feature";

/// What a tile or an object says that it is.
struct Description {
    std::optional<Cell> cell;
    QJsonObject feature; ///< Those of a feature's fields in `pack.json` that it gives.
};

/// By the numbers that a map's layers use.
struct Tilesets {
    QHash<quint32, Cell> cells;
    QHash<quint32, QJsonObject> features;
    std::map<quint32, QPointF> anchors; ///< By each tileset's first tile.

    /// Which point of a tile object its place is, from (0, 0) at the top left to (1, 1).
    [[nodiscard]] QPointF anchorOf(quint32 tile) const;
};

/// Adds what the tileset's tiles are, by their classes, their properties or the names of their pictures. The reader
/// stands on a map's `tileset` element, which may name a file.
[[nodiscard]] Result<void> readTileset(QXmlStreamReader& xml, const Source& map, Tilesets& tilesets);

/// Of a tile or an object, on whose element the reader stands. It is left at the element's end.
[[nodiscard]] Description readDescription(QXmlStreamReader& xml);

} // namespace puzzlewright::tiled
