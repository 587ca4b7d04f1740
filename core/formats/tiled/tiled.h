#pragma once

#include "core/formats/formats.h"

namespace puzzlewright {

[[nodiscard]] bool isTiled(const Source& source);
/// Reads a map whose tiles have the classes wall, floor, target, box, box-on-target and start, on any layers.
[[nodiscard]] Result<OpenedPack> readTiled(const Source& source);
/// Writes the map and, beside it, its tileset's picture as `NAME-tiles.png`.
[[nodiscard]] Result<void> writeTiled(const WriteJob& job, QIODevice& out);

} // namespace puzzlewright
