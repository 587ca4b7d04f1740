#include "core/render/skin.h"

#include "core/base/limits.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QFile>
#include <QPainter>
#include <QSvgRenderer>

#include <array>

namespace puzzlewright {
namespace {

constexpr int svgSide = 64;

} // namespace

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

const QStringList& spriteNames()
{
    static const QStringList names{"wall",          "floor",  "target",      "wall-front", "box",
                                   "box-on-target", "player", "player-left", "player-up",  "player-right"};
    return names;
}

std::optional<Error> tileSetProblem(QSize size)
{
    const auto isRowOf = [size](int count) { return size.width() == count * size.height(); };
    if (size.height() > 0 && size.height() <= limits::tileSide && (isRowOf(5) || isRowOf(7) || isRowOf(spriteCount))) {
        return std::nullopt;
    }
    return Error{QCoreApplication::translate(
                     "Skin", "The picture is %1 × %2 pixels. A tile set is one row of 5, 7 or 10 "
                             "squares, each of at most %3 pixels: at the least wall, floor, target, box and player.")
                     .arg(size.width())
                     .arg(size.height())
                     .arg(limits::tileSide)};
}

Result<Photo> readTileSet(const QString& path)
{
    return Photo::fromFile(path).and_then([&path](const Photo& photo) {
        const std::optional<Error> problem = tileSetProblem(photo.size());
        return problem ? Result<Photo>(failure(Error{problem->message, path})) : photo;
    });
}

Skin::Skin(const Photo& tiles, Look look)
    : m_look(look)
{
    if (look != Look::HighContrast && !tileSetProblem(tiles.size())) {
        m_tiles = tiles.decode(tiles.size()).value_or(QImage()).convertToFormat(QImage::Format_ARGB32_Premultiplied);
    }
}

int Skin::ownSide() const
{
    return isOwn() ? m_tiles.height() : svgSide;
}

QImage Skin::ownTile(Sprite sprite) const
{
    constexpr std::array<int, spriteCount> amongFive{0, 1, 2, 0, 3, 3, 4, 4, 4, 4};
    const int count = m_tiles.width() / ownSide();
    const auto tileOf = [&](Sprite each) {
        const int index = count == 5 ? amongFive[static_cast<int>(each)] : std::min(static_cast<int>(each), count - 1);
        return m_tiles.copy(index * ownSide(), 0, ownSide(), ownSide());
    };
    QImage tile = tileOf(sprite == Sprite::Target ? Sprite::Floor : sprite);
    QPainter painter(&tile);
    if (sprite == Sprite::Target) { // Artists often draw only its mark.
        painter.drawImage(0, 0, tileOf(sprite));
    } else if (sprite == Sprite::BoxOnTarget && count == 5) {
        painter.setCompositionMode(QPainter::CompositionMode_SourceAtop);
        painter.fillRect(tile.rect(), QColor(30, 170, 90, 120));
    }
    painter.end();
    return tile;
}

QByteArray Skin::svg(Sprite sprite) const
{
    if (isOwn()) {
        constexpr int sharpSide = 128; // A viewer would blur small pixel art.
        QBuffer png;
        image(sprite, ownSide() * std::max(1, sharpSide / ownSide())).save(&png, "png");
        return R"(<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" viewBox="0 0 64 64">)"
               R"(<image width="64" height="64" xlink:href="data:image/png;base64,)" +
               png.data().toBase64() + R"("/></svg>)";
    }
    QFile file(
        QStringLiteral(":/skins/%1/%2.svg")
            .arg(m_look == Look::Warehouse ? "warehouse" : "high-contrast", spriteNames()[static_cast<int>(sprite)]));
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QImage Skin::image(Sprite sprite, int side) const
{
    if (isOwn()) { // Enlarged by whole pixels first, so that pixel art stays sharp.
        const int whole = ownSide() * ((side + ownSide() - 1) / ownSide());
        return ownTile(sprite).scaled(whole, whole).scaled(side, side, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    }
    QImage drawn(side, side, QImage::Format_ARGB32_Premultiplied);
    drawn.fill(Qt::transparent);
    QPainter painter(&drawn);
    QSvgRenderer(svg(sprite)).render(&painter);
    return drawn;
}

QImage Skin::strip(int count) const
{
    QImage sheet(ownSide() * count, ownSide(), QImage::Format_ARGB32_Premultiplied);
    sheet.fill(Qt::transparent);
    QPainter painter(&sheet);
    for (int index = 0; index < count; ++index) {
        painter.drawImage(index * ownSide(), 0, image(static_cast<Sprite>(index), ownSide()));
    }
    return sheet;
}

} // namespace puzzlewright
