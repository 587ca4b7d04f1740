#pragma once

#include "core/formats/grids/found_grid.h"
#include "core/formats/tiled/layer_data.h"
#include "core/formats/tiled/tileset.h"

namespace puzzlewright::tiled {

/// A map as one grid, for tiles that do not all say what they are. A symbol is the numbers of a cell's tiles, such as
/// `2+5`, without a background under them. `tiles` lie in `area`, the lowest first.
[[nodiscard]] grids::Findings stacksIn(Rect area, const std::vector<PlacedTile>& tiles, const Tilesets& tilesets);

} // namespace puzzlewright::tiled
