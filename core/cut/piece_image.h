#pragma once

#include "core/cut/cut.h"

#include <QImage>

namespace puzzlewright {

struct PieceImage {
    QImage image;    ///< Cropped to the piece, and transparent outside it.
    QPoint position; ///< Of the image's top left corner in the picture.
};

/// `picture` is in QImage::Format_RGB32 and has the cut's size. Every pixel goes, whole, to the one piece
/// that holds its centre, so the pieces give back the picture exactly however they are blended.
[[nodiscard]] PieceImage cutOut(const QImage& picture, const Cut& cut, int piece);

} // namespace puzzlewright
