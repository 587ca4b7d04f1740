#pragma once

#include "core/photo/caption.h"
#include "core/photo/photo.h"

#include <QRect>
#include <QRgb>

namespace puzzlewright {

/// A photo and how it is framed. The photo itself is untouched, so any framing can be taken back.
struct Picture {
    static constexpr int maxTilt = 45;

    Photo photo;
    int quarterTurns = 0;       ///< Clockwise, 0 to 3.
    double tilt = 0;            ///< Degrees clockwise. The photo is enlarged just enough to fill its frame still.
    QRect crop;                 ///< Within the frame; null for all of it.
    QRgb backdrop = 0xffffffff; ///< Shows where the photo is transparent.
    QList<Caption> captions;

    /// The turned photo, before cropping.
    [[nodiscard]] QRect frame() const;
    /// The part of the frame that makes the puzzle.
    [[nodiscard]] QRect area() const { return crop.isNull() || photo.isNull() ? frame() : crop; }
    [[nodiscard]] QSize size() const { return area().size(); }
    /// Turned a quarter further, with the crop still around the same things.
    [[nodiscard]] Picture turned(bool clockwise) const;

    bool operator==(const Picture&) const = default;
};

} // namespace puzzlewright
