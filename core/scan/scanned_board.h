#pragma once

#include "core/scan/raster.h"
#include "core/sokoban/board.h"

namespace puzzlewright::scan {

/// A board as it was seen in a picture, in a form that can be corrected.
struct ScannedBoard {
    Lattice lattice;            ///< A cell for each of the board's.
    Grid<int> groupAt;          ///< Cells that look alike have one number.
    std::vector<Cell> meanings; ///< By group.

    [[nodiscard]] Cell at(Point cell) const { return meanings[groupAt.at(cell)]; }
    /// Of the lattice's size.
    [[nodiscard]] Board board() const;
    /// Without the void around it, or floor outside its walls.
    [[nodiscard]] Board level() const;

    /// The cell and all that look like it. A level has one player, so that takes the cell alone, and the one before it
    /// leaves.
    void setGroup(Point cell, Cell meaning);
    void setCell(Point cell, Cell meaning);
    void swapBoxesAndTargets();

    bool operator==(const ScannedBoard&) const = default;
};

} // namespace puzzlewright::scan
