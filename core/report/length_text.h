#pragma once

#include "core/sokoban/moves.h"

#include <QString>
#include <QStringList>

namespace puzzlewright {

/// Such as "8 pushes, 33 moves".
[[nodiscard]] QString lengthText(std::span<const Move> moves);
/// The first ten, with commas between them.
[[nodiscard]] QString abridged(const QStringList& items);

} // namespace puzzlewright
