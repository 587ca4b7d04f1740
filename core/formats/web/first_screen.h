#pragma once

#include "core/formats/formats.h"

namespace puzzlewright {

/// A sketch of what a player sees first: the pack's look and title, and a card for each level.
[[nodiscard]] Result<QImage> previewFirstScreen(const WriteJob& job, QSize bounds);

} // namespace puzzlewright
