#pragma once

#include "core/base/limits.h"
#include "core/formats/grids/finding/form.h"

#include <span>

namespace puzzlewright::grids {

inline constexpr qsizetype longestLine = 16 * limits::boardSide * limits::boardSide;
inline constexpr std::size_t fewestRows = 3;

struct TextLine {
    QStringView text;
    int number = 0;
};

/// The grids that have a row to a line. Each takes the words on the line before it for its title.
[[nodiscard]] std::vector<FoundGrid> gridsInLines(std::span<const TextLine> lines, Search& search);

/// Adds those of a whole file.
void findLineGrids(QStringView text, Search& search);

/// The cells of one line, in the search's form.
[[nodiscard]] Row cellsOfLine(QStringView line, Search& search);

} // namespace puzzlewright::grids
