#pragma once

#include "core/sokoban/board.h"

namespace puzzlewright::grids {

/// Another game's names need not mean our rules. What cannot be played by them is taken for what it more likely is:
/// holes for the targets of a level that has none, a colour for a mere look, and a door with no switch for a marker.
void settleNamedMechanics(Board& board);

} // namespace puzzlewright::grids
