#include "player/session/play_views.h"

#include "player/picture/picture_play_view.h"
#include "player/sokoban/sokoban_view.h"

namespace puzzlewright {
namespace {

PlayView* viewFor(const SokobanPuzzle& puzzle, const PlayOptions& options)
{
    return new SokobanView(puzzle, options);
}

PlayView* viewFor(const PicturePuzzle auto& puzzle, const PlayOptions& options)
{
    return new PicturePlayView(puzzle, options);
}

} // namespace

PlayView* createPlayView(const Level& level, const PlayOptions& options)
{
    PlayOptions own = options;
    own.isMystery = level.isMystery();
    return std::visit([&own](const auto& puzzle) { return viewFor(puzzle, own); }, level.puzzle);
}

} // namespace puzzlewright
