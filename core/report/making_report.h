#pragma once

#include "core/pack/picture_puzzle.h"

#include <QStringList>

#include <stop_token>

namespace puzzlewright {

/// How a jigsaw would come out in print and wood, at a given width. Places are in the picture's pixels.
struct Making {
    double scale = 0;                   ///< Millimetres for a pixel. 0 without a real size.
    std::optional<QLineF> thinnestPart; ///< Of all the pieces.
    QList<QLineF> weakParts;            ///< The thinnest part of each piece that may snap.
    double smallestPiece = 0;           ///< The side of a square with its area.
    QList<QPointF> tinyPieces;          ///< Too small to be seen, or to stay on a laser's bed.

    /// With a `width` of 0 it only looks for tiny pieces.
    [[nodiscard]] static Making of(const Cut& cut, double width, const std::stop_token& stop = {});

    [[nodiscard]] int dotsPerInch() const { return qRound(25.4 / scale); }
    [[nodiscard]] QString figures() const;
    /// A sentence for each figure that is too low.
    [[nodiscard]] QStringList warnings() const { return printWarnings() + cutWarnings(); }
    [[nodiscard]] QStringList printWarnings() const;
    /// The beam takes `burnt` millimetres from each part.
    [[nodiscard]] QStringList cutWarnings(double burnt = 0) const;
    /// Empty unless a piece is tiny in pixels, and so at any size.
    [[nodiscard]] QString speckWarning() const;
};

} // namespace puzzlewright
