#pragma once

#include "player/view/play_view.h"

namespace puzzlewright {

[[nodiscard]] PlayView* createPlayView(const Level& level, const PlayOptions& options);

} // namespace puzzlewright
