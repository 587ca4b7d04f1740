#pragma once

#include "core/formats/grids/legend.h"

namespace puzzlewright {

/// How a grid of numbers or letters makes a board.
struct ArrayLayout {
    /// How the two numbers of a coordinate stand.
    enum class Pairs { WorkedOut, ColumnFirst, RowFirst };

    static constexpr int defaultWidth = 12;

    int width = 0; ///< Cells to a row of a flat map. 0: what the file says or shows, else the default.
    Legend legend; ///< Empty: what the file says or shows, else the default.
    Pairs pairs = Pairs::WorkedOut;

    bool operator==(const ArrayLayout&) const = default;
};

} // namespace puzzlewright
