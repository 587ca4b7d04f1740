#pragma once

#include "core/formats/grids/finding/line_grids.h"

/// Lines whose cells have a mark between them, as a spreadsheet saves them.
namespace puzzlewright::grids {

/// With the form's mark, and with the blank ones at its end.
[[nodiscard]] Row markedCellsOf(QStringView line, Search& search);

void noteCellMarks(QStringView line, Openings& openings);
void noteTables(std::span<const TextLine> lines, Openings& openings);

/// Whether these lines have so plainly a mark between their cells that it can be no symbol.
[[nodiscard]] bool isPlainlyTable(std::span<const TextLine> lines);

/// For a form that takes whole tables: each line's cells, or none if it is a title or parts two boards.
[[nodiscard]] std::vector<Row> cellsOfTables(std::span<const TextLine> lines, Search& search);

/// A table's row of empty cells parts two boards, unless what is on one side of it is too short to be one.
void keepEmptyRows(std::span<const TextLine> lines, QChar mark, std::vector<Row>& rows, std::vector<bool>& isRow);

} // namespace puzzlewright::grids
