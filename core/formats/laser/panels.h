#pragma once

#include "core/base/error.h"
#include "core/base/monitor.h"
#include "core/cut/cut.h"

namespace puzzlewright {

/// Pieces that are cut together, as they lie in the picture.
struct Panel {
    QList<int> pieces;
    QRectF bounds;
    bool isTurned = false; ///< It fits only with its width along the room's height.
};

/// Splits a cut along its own lines into the fewest panels that each fit the `room`, which is in pixels. For dozens of
/// panels the search is cut short, and gives the fewest that it has found. They come in reading order.
[[nodiscard]] Result<QList<Panel>> panelsOf(const Cut& cut, QSizeF room, const Monitor& monitor = {});

} // namespace puzzlewright
