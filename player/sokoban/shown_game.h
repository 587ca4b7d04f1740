#pragma once

#include "core/sokoban/game.h"

#include <functional>

namespace puzzlewright {

/// Gives the game that is on the board just now: the player's own, a solution being watched, or one in reverse.
using ShownGame = std::function<const Game&()>;

} // namespace puzzlewright
