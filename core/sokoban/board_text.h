#pragma once

#include "core/base/expected.h"
#include "core/sokoban/board.h"

#include <string>
#include <vector>

namespace puzzlewright {

using Rows = std::vector<std::string>;

enum class RowsError { UnknownSymbol, SeveralStarts, TooLarge };

/// Reads the common notation: `#@+$*.`, with a space, `-` or `_` for the rest. Rows may be ragged.
/// The notation does not tell void from floor: a blank is floor if it is walled in or the player can reach it.
[[nodiscard]] Expected<Board, RowsError> boardFromRows(const Rows& rows);

/// For any notation that does not tell void from floor: floor that lies outside the walls and out of reach is void.
[[nodiscard]] Board withVoidOutside(Board board);

/// The common notation, with spaces for both floor and void, and none at the end of a row.
/// Pass the board through `walledIn` first if void may be what blocks the player.
[[nodiscard]] Rows rowsOf(const Board& board);

/// Our own notation, which loses nothing of a `Cell`: `_` is void, `-` is floor, and every row has the full width.
[[nodiscard]] Expected<Board, RowsError> boardFromExactRows(const Rows& rows);
[[nodiscard]] Rows exactRowsOf(const Board& board);

/// What the rows do not tell of how a board plays, for keys and comparisons. Empty for a classic board.
[[nodiscard]] std::string mechanicsText(const Board& board);

} // namespace puzzlewright
