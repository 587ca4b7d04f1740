#pragma once

#include "core/formats/grids/found_grid.h"
#include "core/formats/grids/literals/value_tree.h"

/// The ways in which a program's lists hold cells.
namespace puzzlewright::grids {

struct CellList {
    Row cells;
    int line = 0;
    int typedWidth = 0;         ///< The cells on its first line, if it has several.
    bool isIndexed = false;     ///< Its cells carry their index.
    bool countsFromOne = false; ///< None has the index 0.
    FoundGrid::Fault fault = FoundGrid::Fault::None;
};

/// Nothing unless each item is a cell: a number, a name, a letter, or a few of those in brackets.
[[nodiscard]] std::optional<CellList> cellListOf(literals::Value group, Alphabet& alphabet);

/// `Tile.WALL` is `WALL`, and `2.0` is `2`.
[[nodiscard]] QStringView lastPartOf(QStringView word);
/// `row1`, `row_2` and `this.row[3]` are all `row`.
[[nodiscard]] QStringView baseNameOf(QStringView key);

/// The width at which a flat map has only walls and void around it. Zero if there is none.
[[nodiscard]] int widthByWalls(const Row& map);

} // namespace puzzlewright::grids
