#pragma once

#include "core/formats/formats.h"
#include "core/sokoban/portable_rows.h"

#include <optional>

namespace puzzlewright {

/// The board that a file's rows show, without their common indentation.
[[nodiscard]] Result<Board> boardFromText(Rows rows);
[[nodiscard]] Error boardTooLarge();
[[nodiscard]] Error rowsError(RowsError error);

/// What `rowsToWrite` changes or leaves out.
[[nodiscard]] QStringList textBoardLosses(const WriteJob& job);
/// For a writer whose file would be past a limit of reading.
[[nodiscard]] Error unreadableOutput();
/// For a writer to which `rowsToWrite` gave nothing at all.
[[nodiscard]] Error nothingToWriteAsText();

} // namespace puzzlewright
