#pragma once

#include "core/base/error.h"
#include "core/sokoban/cell.h"

#include <QMap>

namespace puzzlewright {

/// What each number of a map stands for.
using Legend = QMap<int, Cell>;

/// 0 void, 1 target, 2 floor, 3 wall, 4 box. The start is then kept in the list `origin`.
[[nodiscard]] Legend defaultLegend();
/// 0 floor, 1 wall, 2 target, 3 box, 4 start, 5 box on target.
[[nodiscard]] Legend wallOneLegend();

/// Reads `0=floor,1=wall,5=box-on-target`, or the names alone in the order of their numbers.
[[nodiscard]] Result<Legend> parseLegend(const QString& text);
[[nodiscard]] QString legendText(const Legend& legend);

/// How the numbers of the `arrays` format make a board.
struct ArrayLayout {
    static constexpr int defaultWidth = 12;

    int width = 0;          ///< Cells to a row of a flat map. 0: what the file says, else the default.
    Legend legend;          ///< Empty: what the file says, else the default.
    bool nestsRows = false; ///< For writing: each map as an array of rows.

    bool operator==(const ArrayLayout&) const = default;
};

} // namespace puzzlewright
