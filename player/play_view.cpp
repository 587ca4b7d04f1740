#include "player/play_view.h"

#include "player/picture/picture_play_view.h"
#include "player/sokoban/sokoban_view.h"

namespace puzzlewright {

PlayView* createPlayView(const Level& level, const PlayOptions& options)
{
    if (const auto* jigsaw = std::get_if<JigsawPuzzle>(&level.puzzle)) {
        return new PicturePlayView(*jigsaw, options);
    }
    if (const auto* swap = std::get_if<SwapPuzzle>(&level.puzzle)) {
        return new PicturePlayView(*swap, options);
    }
    return new SokobanView(*level.sokoban(), options);
}

} // namespace puzzlewright
