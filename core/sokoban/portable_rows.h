#pragma once

#include "core/sokoban/board_text.h"

#include <optional>

namespace puzzlewright {

/// Hexoban draws its cells on every other column, shifted by one from row to row.
[[nodiscard]] bool isHexagonal(const Rows& rows);

/// Rows that play the same in any program: trimmed, and with walls where void blocked the way.
/// Nothing for a level with mechanics, a draft that no reader would take for a level, or one that the walls make too
/// large.
[[nodiscard]] std::optional<Rows> rowsForText(const Board& board);

/// As `rowsForText`. Where walls would take it past the size limit, that edge stays open, with `-` for the floor there.
[[nodiscard]] std::optional<Rows> rowsToWrite(const Board& board);

/// Rows that play the same when we read them again. Walls are added only where that takes them.
[[nodiscard]] Rows plainRows(const Board& board);

} // namespace puzzlewright
