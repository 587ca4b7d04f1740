#include "player/play_view.h"

namespace puzzlewright {

PlayView* createPlayView(const Level& /*level*/, const PlayOptions& /*options*/)
{
    return nullptr;
}

} // namespace puzzlewright
