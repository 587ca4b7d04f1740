#pragma once

#include "core/base/random.h"
#include "core/sokoban/board_text.h"

#include <QString>

namespace puzzlewright::test {

/// A board from the common notation, with `|` between rows.
[[nodiscard]] Board boardOf(const QString& rows);
/// The same from our exact notation, in which `_` is void and `-` is floor.
[[nodiscard]] Board exactBoardOf(const QString& rows);
/// The exact notation, with `|` between rows.
[[nodiscard]] QString textOf(const Board& board);

/// Any draft at all, up to 8 cells a side.
[[nodiscard]] Board randomDraft(Random& random);

} // namespace puzzlewright::test
