#pragma once

#include "core/formats/grids/legend.h"

namespace puzzlewright {

/// How a grid of numbers or letters makes a board.
struct ArrayLayout {
    static constexpr int defaultWidth = 12;

    int width = 0; ///< Cells to a row of a flat map. 0: what the file says or shows, else the default.
    Legend legend; ///< Empty: what the file says or shows, else the default.

    bool operator==(const ArrayLayout&) const = default;
};

} // namespace puzzlewright
