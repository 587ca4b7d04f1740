#pragma once

#include <QImage>

namespace puzzlewright {

/// The two ways of ITU-R BT.2100 to code light.
enum class HdrCurve { Pq, Hlg };

/// From codes of so many `bits`, in QImage::Format_RGBA64, to linear light in the same primaries. All up to the
/// mid-tones keeps its brightness, and the highlights are pressed into what is left.
void toneMap(QImage& image, int bits, HdrCurve curve);

} // namespace puzzlewright
