#pragma once

#include "core/formats/sok/sok_lines.h"
#include "core/sokoban/board.h"

#include <stop_token>

namespace puzzlewright::sok {

/// The runs of lines that are boards, in order, up to one past the limit. Rows that belong to none become `Text`.
[[nodiscard]] std::vector<Lines> findBoards(Lines lines);

/// Of a row that belongs to no board. A rule between levels separates them as an empty line does.
[[nodiscard]] Kind kindOfStrayRow(QStringView text);

/// The usual width, unless another makes more of the boards closed or solvable.
[[nodiscard]] int tabWidthOf(const std::vector<Lines>& boards, const std::stop_token& stop);

/// An error has the line at fault.
[[nodiscard]] Result<Board> readBoard(Lines lines, int tabWidth);

} // namespace puzzlewright::sok
