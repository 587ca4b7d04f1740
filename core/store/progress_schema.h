#pragma once

#include "core/store/database.h"

namespace puzzlewright {

/// The schema that this build writes, and the newest that it opens.
inline constexpr int progressSchemaVersion = 3;

/// 0 for a new file. One that is newer than this build is an error.
[[nodiscard]] Result<int> schemaVersionOf(const Database& database);
/// Takes a new or an older database through each version in turn. If that fails, it stays as it was.
[[nodiscard]] Result<void> migrate(const Database& database, int target = progressSchemaVersion);

} // namespace puzzlewright
