#include "core/render/tile_atlas.h"

#include <QPainter>

#include <algorithm>

namespace puzzlewright {

TileAtlas::TileAtlas(const Skin& skin, int side)
    : m_skin(skin)
    , m_side(side)
{
    for (int index = 0; index < spriteCount; ++index) {
        m_sprites[index] = skin.image(static_cast<Sprite>(index), side);
    }
    for (int index = 0; index < cellKinds; ++index) {
        m_tiles[index] = QImage(side, side, QImage::Format_ARGB32_Premultiplied);
        m_tiles[index].fill(Qt::transparent);
        QPainter painter(&m_tiles[index]);
        for (const Sprite layer : spritesOf(static_cast<Cell>(index))) {
            painter.drawImage(0, 0, sprite(layer));
        }
    }
}

QImage TileAtlas::draw(const Board& board, Rect area) const
{
    QImage image(area.width * m_side, area.height * m_side, QImage::Format_ARGB32_Premultiplied);
    if (image.isNull()) {
        return image;
    }
    // Plain copies: a QPainter call for each of 65,536 cells would take most of a frame.
    const auto pixelsOf = [](const QImage& tile) { return reinterpret_cast<const QRgb*>(tile.constBits()); };
    std::array<const QRgb*, cellKinds> tilePixels{};
    std::ranges::transform(m_tiles, tilePixels.begin(), pixelsOf);
    const QRgb* hiddenWall = pixelsOf(sprite(Sprite::Wall));

    std::vector<const QRgb*> row(area.width);
    auto* out = reinterpret_cast<QRgb*>(image.bits());
    for (int y = area.top; y < area.top + area.height; ++y) {
        for (int x = 0; x < area.width; ++x) {
            const Point point{area.left + x, y};
            const Cell cell = board.at(point);
            const bool isHiddenWall = cell == Cell::Wall && board.at(point + Direction::Down) == Cell::Wall;
            row[x] = isHiddenWall ? hiddenWall : tilePixels[static_cast<int>(cell)];
        }
        for (int line = 0; line < m_side; ++line) {
            for (const QRgb* tile : row) {
                out = std::copy_n(tile + line * m_side, m_side, out);
            }
        }
    }
    return image;
}

QImage renderBoard(const Board& board, int cellSide, const Skin& skin)
{
    return TileAtlas(skin, cellSide).draw(board, board.bounds());
}

} // namespace puzzlewright
