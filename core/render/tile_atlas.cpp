#include "core/render/tile_atlas.h"

#include <QPainter>

#include <algorithm>

namespace puzzlewright {

TileAtlas::TileAtlas(const Skin& skin, int side)
    : m_skin(skin)
    , m_side(side)
{
    for (int index = 0; index < cellKinds; ++index) {
        m_tiles[index] = stacked(spritesOf(static_cast<Cell>(index)));
    }
}

const QImage& TileAtlas::sprite(Sprite sprite) const
{
    QImage& image = m_sprites[static_cast<int>(sprite)];
    if (image.isNull()) {
        image = m_skin.image(sprite, m_side);
    }
    return image;
}

const QImage& TileAtlas::stacked(const QList<Sprite>& sprites) const
{
    QImage& tile = m_stacks[sprites];
    if (tile.isNull()) {
        tile = QImage(m_side, m_side, QImage::Format_ARGB32_Premultiplied);
        tile.fill(Qt::transparent);
        QPainter painter(&tile);
        for (const Sprite layer : sprites) {
            painter.drawImage(0, 0, sprite(layer));
        }
    }
    return tile;
}

QImage TileAtlas::draw(const Board& board, Rect area, DoorLook doors) const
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
    const BoardSprites sprites(board, doors);
    const bool isPlain = board.isPlain();

    std::vector<const QRgb*> row(area.width);
    auto* out = reinterpret_cast<QRgb*>(image.bits());
    for (int y = area.top; y < area.top + area.height; ++y) {
        for (int x = 0; x < area.width; ++x) {
            const Point point{area.left + x, y};
            const Cell cell = board.at(point);
            const bool isHiddenWall = cell == Cell::Wall && board.at(point + Direction::Down) == Cell::Wall;
            row[x] = isHiddenWall ? hiddenWall : tilePixels[static_cast<int>(cell)];
            if (!isPlain && !board.layersAt(point).isPlain()) {
                row[x] = pixelsOf(stacked(sprites.at(point)));
            }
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
