#pragma once

#include "core/sokoban/board.h"

#include <string_view>

namespace puzzlewright {

/// The smallest level that the LURD letters solve, taking capitals as the pushes.
/// Empty if they push nothing, contradict themselves or pass the size limit.
[[nodiscard]] std::optional<Board> levelImpliedBy(std::string_view lurd);

} // namespace puzzlewright
