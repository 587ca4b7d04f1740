#pragma once

#include "core/pack/level.h"
#include "core/render/skin.h"

#include <QImage>

namespace puzzlewright {

/// The level, solved if it is a picture, fitted into `bounds`. Null if there is nothing to show. Safe on any thread.
[[nodiscard]] QImage thumbnailOf(const Level& level, QSize bounds, const Skin& skin = {});
/// What players may see of it before they have won: a mystery is wrapped.
[[nodiscard]] QImage coverOf(const Level& level, QSize bounds, const Skin& skin = {});
/// The cover in the middle of a clear image of just that size, so that captions line up.
[[nodiscard]] QImage centredThumbnail(const Level& level, QSize size, qreal pixelRatio, const Skin& skin = {});

} // namespace puzzlewright
