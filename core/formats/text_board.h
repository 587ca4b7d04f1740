#pragma once

#include "core/formats/formats.h"
#include "core/sokoban/board_text.h"

#include <optional>

namespace puzzlewright {

/// The board that a file's rows show, without their common indentation.
[[nodiscard]] Result<Board> boardFromText(Rows rows);
[[nodiscard]] Error boardTooLarge();
[[nodiscard]] Error rowsError(RowsError error);

/// Rows that play the same in any program: trimmed, and with walls where void blocked the way.
/// Nothing for a draft that no reader would take for a level, or one that the walls make too large.
[[nodiscard]] std::optional<Rows> rowsForText(const Board& board);

/// Rows that play the same when we read them again. Walls are added only where that takes them.
[[nodiscard]] Rows plainRows(const Board& board);

/// What `rowsForText` changes or leaves out.
[[nodiscard]] QStringList textBoardLosses(const WriteJob& job);
/// For a writer to which `rowsForText` gave nothing at all.
[[nodiscard]] Error nothingToWriteAsText();

} // namespace puzzlewright
