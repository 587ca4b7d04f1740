#include "core/render/thumbnail.h"

#include "core/photo/picture_render.h"
#include "core/render/tile_atlas.h"
#include "core/sokoban/reshape.h"

namespace puzzlewright {
namespace {

QImage draw(const SokobanPuzzle& puzzle, QSize bounds)
{
    const Board board = trimmed(puzzle.board);
    if (board.bounds().isEmpty()) {
        return {};
    }
    const int cellSide = 1 + std::min(bounds.width() / board.width(), bounds.height() / board.height());
    return renderBoard(board, cellSide).scaled(bounds, Qt::KeepAspectRatio, Qt::SmoothTransformation);
}

QImage draw(const PicturePuzzle auto& puzzle, QSize bounds)
{
    return renderPicture(puzzle.picture, bounds).value_or(QImage());
}

} // namespace

QImage thumbnailOf(const Level& level, QSize bounds)
{
    return std::visit([bounds](const auto& puzzle) { return draw(puzzle, bounds); }, level.puzzle);
}

} // namespace puzzlewright
