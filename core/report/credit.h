#pragma once

#include "core/pack/pack.h"

namespace puzzlewright {

/// What stands for the author of a level that came with none.
[[nodiscard]] QString anonymousAuthor();

/// The levels as they enter a pack by `newAuthor`, with the credit that they had. A level that names no author has
/// its pack's, so here it is given that name, or `anonymousAuthor()`, unless the two packs agree.
[[nodiscard]] QList<Level> creditedLevels(const Pack& source, const QString& newAuthor);

} // namespace puzzlewright
