#pragma once

#include "core/solver/board/layout.h"

#include <optional>

namespace puzzlewright::solver {

/// What a finished search has found.
struct Answer {
    std::optional<Steps> pushes; ///< Nothing if there is provably no solution.
};

} // namespace puzzlewright::solver
