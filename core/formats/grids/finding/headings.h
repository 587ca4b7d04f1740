#pragma once

#include "core/formats/grids/found_grid.h"

#include <span>

namespace puzzlewright::grids {

/// Which of a text's lines are rows, and not titles, notes or rules between the boards. It goes by the whole text: a
/// row is spelled in the symbols of the other rows, whatever its length. An empty line is no row.
[[nodiscard]] std::vector<bool> rowsAmong(std::span<const Row> lines);

} // namespace puzzlewright::grids
