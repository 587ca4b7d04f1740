#pragma once

#include "core/formats/formats.h"

namespace puzzlewright {

/// A Sokoban level's solution as an animation that loops, with the void transparent. Fails if none is found.
[[nodiscard]] Result<void> writeSolutionGif(const WriteJob& job, QIODevice& out);

} // namespace puzzlewright
