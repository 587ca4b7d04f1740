#pragma once

#include "core/scan/raster.h"

namespace puzzlewright::scan {

/// The bounds of the few largest things that stand apart on a plain background. A board is often one of them, and its
/// lattice is found better away from text and frames. The cells of each are pixels.
[[nodiscard]] std::vector<Lattice> islandsIn(const Raster& raster);

/// The whole pixels of a stretch, as far as the picture has them.
[[nodiscard]] Ruler pixelsBetween(double from, double to, int size);

} // namespace puzzlewright::scan
