#pragma once

#include "core/scan/scanned_board.h"

#include <optional>
#include <stop_token>

namespace puzzlewright::scan {

/// Whether a lattice may give way to one of the picture's own that is near it.
enum class Snapping { Off, On };

/// The likeliest board anywhere in the picture, if any is likely enough.
[[nodiscard]] std::optional<ScannedBoard> findBoard(const Raster& raster, const std::stop_token& stop);
/// The likeliest board on this lattice. If there is none, its cells are only put in groups.
[[nodiscard]] ScannedBoard readBoard(const Raster& raster, const Lattice& lattice, Snapping snapping,
                                     const std::stop_token& stop);

} // namespace puzzlewright::scan
