#pragma once

#include "core/formats/formats.h"

/// The number arrays of web Sokoban games: `builder` (the maps), `origin` (starts) and `goalList` (box counts).
namespace puzzlewright {

/// JavaScript if the path ends in `.js`, else JSON.
[[nodiscard]] Result<void> writeArrays(const WriteJob& job, QIODevice& device);
[[nodiscard]] QStringList arrayLosses(const WriteJob& job);

[[nodiscard]] Options arrayOptions();
/// Where the options are silent, arrays are written as they were read.
[[nodiscard]] OptionValues withLayoutAsRead(OptionValues options, const ArrayLayout& read);

} // namespace puzzlewright
