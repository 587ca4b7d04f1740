#pragma once

#include "core/formats/formats.h"

namespace puzzlewright {

/// Reads a text that no format has claimed: a Sokoban collection, a game's source, or grids in symbols of their own.
/// The result says which of those formats it was.
[[nodiscard]] Result<OpenedPack> readAnyText(const Source& source);

} // namespace puzzlewright
