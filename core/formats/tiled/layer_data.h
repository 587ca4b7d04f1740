#pragma once

#include "core/base/error.h"
#include "core/sokoban/geometry.h"

#include <QJsonObject>

namespace puzzlewright::tiled {

/// The number of each tile of `block`, which is a tile layer's data or one of its chunks, in any of Tiled's encodings.
[[nodiscard]] Result<QList<quint32>> tilesIn(const QJsonValue& data, const QJsonObject& layer, Rect block);

} // namespace puzzlewright::tiled
