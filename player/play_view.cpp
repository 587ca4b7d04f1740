#include "player/play_view.h"

#include "player/picture/picture_play_view.h"
#include "player/sokoban/sokoban_view.h"

namespace puzzlewright {

QString timeText(std::chrono::milliseconds time)
{
    const auto tenths = time.count() / 100;
    return QString("%1:%2.%3").arg(tenths / 600).arg(tenths / 10 % 60, 2, 10, QChar(u'0')).arg(tenths % 10);
}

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
