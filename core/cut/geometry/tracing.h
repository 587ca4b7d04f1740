#pragma once

#include "core/cut/geometry/shape.h"

class QImage;

namespace puzzlewright {

/// The borders of what is more than half covered, with a point for each pixel, placed to a fraction of one.
/// `cover` has one byte a pixel.
[[nodiscard]] Shape tracedFrom(const QImage& cover);

} // namespace puzzlewright
