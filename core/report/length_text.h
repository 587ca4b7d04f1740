#pragma once

#include "core/sokoban/moves.h"

#include <QString>

namespace puzzlewright {

/// Such as "8 pushes, 33 moves".
[[nodiscard]] QString lengthText(std::span<const Move> moves);

} // namespace puzzlewright
