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

/// `channels` holds L*, a* and b* as a TIFF file does, the last two signed, in place of red, green and blue.
[[nodiscard]] QImage labToSrgb(QImage channels);

} // namespace puzzlewright
