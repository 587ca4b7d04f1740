#pragma once

#include "core/scan/naming.h"
#include "core/scan/scanned_board.h"

namespace puzzlewright::scan {

/// The room with its walls, and with what they seal off. All else is void.
[[nodiscard]] ScannedBoard laidOut(const Tiling& tiling, const Room& room, const Naming& naming);
/// For someone to name: the commonest look at the edge is wall, and all others are floor.
[[nodiscard]] ScannedBoard unnamed(const Tiling& tiling);
/// Without the rows and columns of void around it.
[[nodiscard]] ScannedBoard trimmed(const ScannedBoard& scanned);

} // namespace puzzlewright::scan
