#pragma once

#include "core/scan/appearance.h"
#include "core/sokoban/grid.h"

namespace puzzlewright::scan {

/// A picture as cells, of which those that look the same are one tile. One thing may still have several tiles.
struct Tiling {
    Tiling(const Raster& raster, const Lattice& cells);

    [[nodiscard]] Rect bounds() const { return tileAt.bounds(); }
    [[nodiscard]] int size() const { return static_cast<int>(looks.size()); }
    [[nodiscard]] bool isAtEdge(Point cell) const { return !bounds().grownBy(-1).contains(cell); }

    Lattice lattice;
    Grid<int> tileAt;
    std::vector<Appearance> looks; ///< By tile.
    std::vector<int> counts;       ///< By tile.
};

/// Two looks that are each other's nearest way to the rest.
struct Link {
    int from = 0;
    int to = 0;
    float length = 0;
};

/// The shortest links that join all these tiles, the shortest first. Their ends are places in `tiles`.
[[nodiscard]] std::vector<Link> linksAmong(const Tiling& tiling, std::span<const int> tiles);

} // namespace puzzlewright::scan
