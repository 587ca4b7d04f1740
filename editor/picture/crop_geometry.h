#pragma once

#include <QRect>

namespace puzzlewright {

/// `crop` after its `grip` is dragged `by` so far; with no edges gripped, all of it moves. It stays in
/// `frame`. A `ratio` of width to height other than 0 is kept.
[[nodiscard]] QRect draggedCrop(const QRect& crop, Qt::Edges grip, QPoint by, const QRect& frame, double ratio);

/// The largest crop with that ratio, as nearly centred on `centre` as the frame allows.
[[nodiscard]] QRect largestCrop(const QRect& frame, double ratio, QPoint centre);

} // namespace puzzlewright
