#include "player/play_view.h"

#include "player/sokoban/sokoban_view.h"

namespace puzzlewright {

PlayView* createPlayView(const Level& level, const PlayOptions& options)
{
    return new SokobanView(*level.sokoban(), options);
}

} // namespace puzzlewright
