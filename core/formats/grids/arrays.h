#pragma once

#include "core/formats/formats.h"

/// The number arrays of web Sokoban games: `builder` (the maps), `origin` (starts) and `goalList` (box counts).
namespace puzzlewright {

/// JavaScript if the path ends in `.js`, else JSON. Its settings are an `ArrayLayout`.
[[nodiscard]] Result<void> writeArrays(const WriteJob& job, QIODevice& device);
[[nodiscard]] QStringList arrayLosses(const WriteJob& job);

/// That legend, or the default for an empty one, with a number added for each kind of cell that a level needs.
[[nodiscard]] Legend legendFitting(const Pack& pack, Legend legend);

} // namespace puzzlewright
