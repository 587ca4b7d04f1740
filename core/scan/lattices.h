#pragma once

#include "core/scan/raster.h"

#include <stop_token>

namespace puzzlewright::scan {

struct LatticeGuess {
    Lattice lattice;
    /// How clearly the picture changes at its lines and not between them: 0.1 in a photo, and 1 on a board.
    double sharpness = 1;
};

/// The lattices on which a part of a picture may have been drawn, the sharpest first.
/// The cells of `region` are pixels. A photo has none, or a few blunt ones.
[[nodiscard]] std::vector<LatticeGuess> latticesIn(const Raster& raster, const Lattice& region,
                                                   const std::stop_token& stop);

/// The lattices that a hand may have been aiming at: within a third of a cell of this one, and cut to its cells.
[[nodiscard]] std::vector<LatticeGuess> latticesNear(const Raster& raster, const Lattice& rough,
                                                     const std::stop_token& stop);

} // namespace puzzlewright::scan
