#pragma once

#include "core/pack/level.h"

#include <QImage>

namespace puzzlewright {

/// The level, solved if it is a picture, fitted into `bounds`. Null if there is nothing to show. Safe on any thread.
[[nodiscard]] QImage thumbnailOf(const Level& level, QSize bounds);

} // namespace puzzlewright
