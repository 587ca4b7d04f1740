#pragma once

#include "core/base/error.h"

#include <optional>

namespace puzzlewright {

struct Rescue {
    QString keptAs; ///< Where the damaged file now is.
    int wins = 0;   ///< How many could still be read.
    int savedGames = 0;
};

/// If the progress database at `path` is damaged, sets it aside, and puts in its place a new one with every row that
/// can still be read. Nothing if it is sound, missing, locked or from a newer build.
[[nodiscard]] Result<std::optional<Rescue>> rescueIfDamaged(const QString& path);

} // namespace puzzlewright
