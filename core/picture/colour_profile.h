#pragma once

#include <QByteArray>
#include <QImage>

/// Conversion to sRGB through Little CMS: Qt reads only the profiles that are a matrix and three curves.
namespace puzzlewright {

/// False too for no profile, or a broken one: such pictures are taken to be sRGB, as browsers do.
[[nodiscard]] bool differsFromSrgb(const QByteArray& profile);

/// `image` holds RGB or grey values that `profile` describes. The result has 8 bits a channel.
[[nodiscard]] QImage toSrgb(QImage image, const QByteArray& profile);

/// `inks` has four bytes a pixel, 255 for no ink, as JPEG files do. Null unless `profile` is for CMYK.
[[nodiscard]] QImage inksToSrgb(QImage inks, const QByteArray& profile);

} // namespace puzzlewright
