#pragma once

#include "core/formats/common/source.h"

#include <QXmlStreamReader>

namespace puzzlewright::tiled {

/// By the number that a map's layers use.
using TileCells = QHash<quint32, Cell>;

/// Adds what the tileset's tiles are, by their classes, their properties or the names of their pictures. The reader
/// stands on a map's `tileset` element, which may name a file.
[[nodiscard]] Result<void> readTileset(QXmlStreamReader& xml, const Source& map, TileCells& cells);

/// Of a tile or an object, on whose element the reader stands. It is left at the element's end.
[[nodiscard]] std::optional<Cell> cellDescribedBy(QXmlStreamReader& xml);

} // namespace puzzlewright::tiled
