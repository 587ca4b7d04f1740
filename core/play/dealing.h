#pragma once

#include "core/base/error.h"
#include "core/play/puzzle_game.h"

#include <memory>

namespace puzzlewright {

/// The game for a puzzle, of any kind, as the attempt's seed deals it.
[[nodiscard]] Result<std::unique_ptr<PuzzleGame>> deal(const Puzzle& puzzle, const Attempt& attempt);

} // namespace puzzlewright
