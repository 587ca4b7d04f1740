#pragma once

#include "core/sokoban/validation.h"

#include <QString>

namespace puzzlewright {

/// The problem as a sentence for the designer.
[[nodiscard]] QString describe(const Problem& problem, const Board& board);

} // namespace puzzlewright
