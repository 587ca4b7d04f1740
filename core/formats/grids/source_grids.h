#pragma once

#include "core/formats/grids/found_grid.h"

namespace puzzlewright::grids {

/// The grids among a program's literals, in any language: strings that are rows or hold them, and lists of cells.
/// `flatWidth` helps to tell a list of rows from a list of flat maps; it may be 0.
[[nodiscard]] Result<Findings> findSourceGrids(QStringView text, int flatWidth);

} // namespace puzzlewright::grids
