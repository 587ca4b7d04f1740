#pragma once

#include "core/formats/formats.h"

namespace puzzlewright {

[[nodiscard]] bool isTiled(const Source& source);
/// Reads the visible layers of maps in XML, JSON or Lua. Tiles are known by their names, or else by where they lie.
[[nodiscard]] std::vector<Result<OpenedPack>> readTiled(std::span<const Source> sources);

/// Writes `NAME.tmx` and `NAME-tiles.png`. Further levels become `NAME-2.tmx` and so on, and all share
/// `NAME-tiles.tsx`.
[[nodiscard]] Result<void> writeTiled(const WriteJob& job, QIODevice& out);
[[nodiscard]] QStringList tiledRemarks(const WriteJob& job);

} // namespace puzzlewright
