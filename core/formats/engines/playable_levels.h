#pragma once

#include "core/formats/formats.h"

/// An engine is given only the levels that can be played.
namespace puzzlewright {

/// An error if there is none.
[[nodiscard]] Result<QList<Level>> playableLevels(const Pack& pack);
[[nodiscard]] QStringList unplayableLosses(const WriteJob& job);

} // namespace puzzlewright
