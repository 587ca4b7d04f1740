#pragma once

#include "core/pack/level.h"
#include "core/sokoban/moves.h"

#include <stop_token>

namespace puzzlewright {

/// Decides which solution, and so which par, the levels of one export show. Searches are limited by their length and
/// not by time, so every export of a level agrees.
class ParSolutions {
public:
    /// The stored one that is shown, else the best that a search finds. Empty if it finds none.
    [[nodiscard]] Moves of(const SokobanPuzzle& puzzle, const std::stop_token& stop);

private:
    int m_longSearchesLeft = 30; ///< Or a pack of a thousand hard levels would take a quarter of an hour.
};

} // namespace puzzlewright
