#pragma once

#include "core/formats/grids/found_grid.h"

/// Lists of lists of cells, as web games keep them: `builder` (the maps), `origin` (starts) and `goalList` (box
/// counts).
namespace puzzlewright::grids {

struct SideLists {
    std::vector<int> starts;
    std::vector<int> boxCounts;
};

/// Takes those grids apart whose rows are really flat maps, and gives each map its entries of the side lists.
/// A grid that may be either has the form `Flat`. If any grid is listed, only those stay.
void sortOutCellLists(Findings& findings, const SideLists& lists, int flatWidth);

} // namespace puzzlewright::grids
