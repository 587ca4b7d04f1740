#pragma once

#include "core/formats/formats.h"

namespace puzzlewright {

/// Reads a text that no format has claimed: a Sokoban collection, a game's source, or grids in symbols of their own.
/// The result says which of those formats it was.
[[nodiscard]] Result<OpenedPack> readAnyText(const Source& source);
/// The same for several, with one form and one legend for all. The options are those of the first.
[[nodiscard]] std::vector<Result<OpenedPack>> readAnyTexts(std::span<const Source> sources);

} // namespace puzzlewright
