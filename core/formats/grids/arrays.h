#pragma once

#include "core/formats/formats.h"

/// The number arrays of web Sokoban games: `builder` (the maps), `origin` (starts) and `goalList` (box counts).
namespace puzzlewright {

[[nodiscard]] bool isArrays(const Source& source);
[[nodiscard]] Result<OpenedPack> readArrays(const Source& source);

/// JavaScript if the path ends in `.js`, else JSON. Its settings are an `ArrayLayout`.
[[nodiscard]] Result<void> writeArrays(const WriteJob& job, QIODevice& device);
[[nodiscard]] QStringList arrayLosses(const WriteJob& job);

} // namespace puzzlewright
