#include "core/render/thumbnail.h"

#include "core/cut/piece_image.h"
#include "core/photo/picture_render.h"
#include "core/render/tile_atlas.h"
#include "core/render/wrapping.h"
#include "core/sokoban/reshape.h"

#include <QPainter>

namespace puzzlewright {
namespace {

QImage draw(const SokobanPuzzle& puzzle, QSize bounds, const Skin& skin)
{
    const Board board = trimmed(puzzle.board);
    if (board.bounds().isEmpty()) {
        return {};
    }
    const int cellSide = 1 + std::min(bounds.width() / board.width(), bounds.height() / board.height());
    return renderBoard(board, cellSide, skin).scaled(bounds, Qt::KeepAspectRatio, Qt::SmoothTransformation);
}

QImage draw(const PicturePuzzle auto& puzzle, QSize bounds, const Skin& /*skin*/)
{
    QImage image = renderPicture(puzzle.picture, bounds).value_or(QImage());
    blankOutside(image, puzzle.cutPlan(), Qt::transparent);
    return image;
}

} // namespace

QImage thumbnailOf(const Level& level, QSize bounds, const Skin& skin)
{
    return std::visit([&](const auto& puzzle) { return draw(puzzle, bounds, skin); }, level.puzzle);
}

QImage coverOf(const Level& level, QSize bounds, const Skin& skin)
{
    return level.isMystery() ? wrappingPaper(pictureOf(level.puzzle)->size(), bounds)
                             : thumbnailOf(level, bounds, skin);
}

QImage centredThumbnail(const Level& level, QSize size, qreal pixelRatio, const Skin& skin)
{
    QImage frame(size * pixelRatio, QImage::Format_ARGB32_Premultiplied);
    frame.fill(Qt::transparent);
    const QImage thumbnail = coverOf(level, frame.size(), skin);
    QPainter(&frame).drawImage(frame.rect().center() - thumbnail.rect().center(), thumbnail);
    frame.setDevicePixelRatio(pixelRatio);
    return frame;
}

} // namespace puzzlewright
