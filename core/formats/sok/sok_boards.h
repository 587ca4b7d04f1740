#pragma once

#include "core/formats/sok/sok_lines.h"
#include "core/sokoban/board.h"

namespace puzzlewright::sok {

/// The runs of lines that are boards, in order, up to one past the limit. Rows that belong to none become `Text`.
[[nodiscard]] std::vector<Lines> findBoards(Lines lines);

/// An error has the line at fault.
[[nodiscard]] Result<Board> readBoard(Lines lines);

} // namespace puzzlewright::sok
