#pragma once

#include "core/photo/picture.h"

#include <QImage>
#include <QTransform>

namespace puzzlewright {

/// From the upright photo's pixels to the picture's frame: the turns and the tilt.
[[nodiscard]] QTransform photoToFrame(const Picture& picture);

/// The solved puzzle, opaque, in QImage::Format_RGB32: at its own size, or shrunk to fit into `bounds`.
/// Safe on any thread.
[[nodiscard]] Result<QImage> renderPicture(const Picture& picture, QSize bounds = {});

/// The same, stretched to `size`, from a `photo` that is already decoded at any size.
[[nodiscard]] QImage framePhoto(const QImage& photo, const Picture& picture, QSize size);

} // namespace puzzlewright
