#pragma once

#include "core/scan/tiling.h"

namespace puzzlewright::scan {

/// Cells that may be where a level is played, since what surrounds them may be walls.
struct Room {
    std::vector<Point> cells;
    std::vector<Point> walls; ///< That it touches by a side.
    int gaps = 0;             ///< Sides at which it has no wall.
};

[[nodiscard]] std::vector<Room> roomsIn(const Tiling& tiling);

} // namespace puzzlewright::scan
