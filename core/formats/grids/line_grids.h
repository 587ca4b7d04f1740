#pragma once

#include "core/formats/grids/found_grid.h"

#include <span>

namespace puzzlewright::grids {

struct TextLine {
    QStringView text;
    int number = 0;
};

/// Adds the grids that have a row to a line: as characters, or as cells between commas, semicolons or tabs.
/// Each takes the words on the line before it for its title.
void findLineGrids(std::span<const TextLine> lines, Findings& findings);

/// The same for a whole file.
[[nodiscard]] Findings findLineGrids(QStringView text);

/// Whether it could be the first row of a board: walls, and perhaps what lies outside them.
[[nodiscard]] bool mayBeRim(QStringView line);

} // namespace puzzlewright::grids
