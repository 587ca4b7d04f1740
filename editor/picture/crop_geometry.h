#pragma once

#include <QRect>

namespace puzzlewright {

struct JigsawPuzzle;

/// `crop` after its `grip` is dragged `by` so far; with no edges gripped, all of it moves. It stays in
/// `frame`. A `ratio` of width to height other than 0 is kept.
[[nodiscard]] QRect draggedCrop(const QRect& crop, Qt::Edges grip, QPoint by, const QRect& frame, double ratio);

/// The largest crop with that ratio, as nearly centred on `centre` as the frame allows.
[[nodiscard]] QRect largestCrop(const QRect& frame, double ratio, QPoint centre);

/// In millimetres: whole ones, if the crop's pixels are as near to that as they can be. Empty without a real size.
[[nodiscard]] QSizeF realSizeOf(const JigsawPuzzle& puzzle);
/// Takes the largest crop that has this real size. An empty size changes nothing.
void cropToRealSize(JigsawPuzzle& puzzle, QSizeF size);

} // namespace puzzlewright
