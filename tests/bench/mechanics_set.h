#pragma once

#include "core/sokoban/board.h"

namespace puzzlewright::bench {

/// Each begins with a classic level, pulled back from its targets in an invented room, and gets one to three mechanics.
enum class Making {
    Scattered, ///< They fall anywhere, so nobody knows the verdict.
    Fitted,    ///< They fall only where the classic solution still wins, so it is solvable.
    Played,    ///< They fall anywhere, and the targets go where random play has left the boxes, so it is solvable.
};

/// A level of six to ten boxes. The solver for mechanics has no part in making it.
[[nodiscard]] Board hardLevel(Making making, std::uint64_t seed);

} // namespace puzzlewright::bench
