#include "core/render/skin.h"

#include <QFile>
#include <QPainter>
#include <QSvgRenderer>

#include <array>

namespace puzzlewright {

QList<Sprite> spritesOf(Cell cell, Cell below)
{
    if (cell == Cell::Void) {
        return {};
    }
    if (cell == Cell::Wall) {
        return {below == Cell::Wall ? Sprite::Wall : Sprite::WallFront};
    }
    QList<Sprite> sprites{hasTarget(cell) ? Sprite::Target : Sprite::Floor};
    if (hasBox(cell)) {
        sprites << (hasTarget(cell) ? Sprite::BoxOnTarget : Sprite::Box);
    } else if (hasStart(cell)) {
        sprites << Sprite::Player;
    }
    return sprites;
}

QByteArray spriteSvg(Skin skin, Sprite sprite)
{
    static constexpr std::array<const char*, spriteCount> names{"wall",      "floor",         "target", "wall-front",
                                                                "box",       "box-on-target", "player", "player-left",
                                                                "player-up", "player-right"};
    QFile file(QStringLiteral(":/skins/%1/%2.svg")
                   .arg(skin == Skin::Warehouse ? "warehouse" : "high-contrast", names[static_cast<int>(sprite)]));
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QImage spriteImage(Skin skin, Sprite sprite, int side)
{
    QImage image(side, side, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    QSvgRenderer(spriteSvg(skin, sprite)).render(&painter);
    return image;
}

} // namespace puzzlewright
