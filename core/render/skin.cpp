#include "core/render/skin.h"

#include "core/base/limits.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QFile>
#include <QPainter>
#include <QSvgRenderer>

#include <algorithm>
#include <array>
#include <span>

namespace puzzlewright {
namespace {

constexpr int svgSide = 64;
constexpr int sheetColumns = 10;
constexpr int sheetRows = 6;

/// One square is left out, so that each family of colours has half a row.
QRect placeOnSheet(Sprite sprite, int side)
{
    const int square = static_cast<int>(sprite) + (sprite >= Sprite::Switch ? 1 : 0);
    return {square % sheetColumns * side, square / sheetColumns * side, side, side};
}

/// A family's one file is drawn in red's three shades, with red's emblem.
QByteArray recoloured(QByteArray drawing, Colour colour)
{
    constexpr std::array<std::array<const char*, 3>, allColours.size()> shades{{{"#8c1c24", "#e23b41", "#ffd6d2"},
                                                                                {"#173f94", "#2f74ec", "#cfe0ff"},
                                                                                {"#17602a", "#35a745", "#cdf0c8"},
                                                                                {"#7d5c00", "#eab800", "#fff2ad"},
                                                                                {"#55238c", "#9b51e0", "#ead7fc"}}};
    constexpr auto disc = "M-10 0a10 10 0 1 0 20 0a10 10 0 1 0-20 0z";
    for (int shade = 0; shade < 3; ++shade) {
        drawing.replace(shades.front()[shade], shades[static_cast<int>(colour) - 1][shade]);
    }
    QByteArrayList corners;
    for (const QPointF corner : emblemOf(colour)) {
        corners << QByteArray::number(corner.x()) + ' ' + QByteArray::number(corner.y());
    }
    return corners.isEmpty() ? drawing : drawing.replace(disc, QByteArray('M' + corners.join('L') + 'z'));
}

QByteArray ourDrawing(Look look, Sprite sprite)
{
    const Colour colour = colourOf(sprite);
    QString name = spriteNames()[static_cast<int>(sprite)];
    if (colour != Colour::None) {
        name = (sprite >= Sprite::ColouredTarget ? "coloured-" : "") + name.section(u'-', 0, -2);
    }
    QFile file(QStringLiteral(":/skins/%1/%2.svg").arg(look == Look::Warehouse ? "warehouse" : "high-contrast", name));
    const QByteArray drawing = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    return colour == Colour::None ? drawing : recoloured(drawing, colour);
}

} // namespace

bool isTileSheet(QSize size)
{
    return !size.isEmpty() && size.width() % sheetColumns == 0 &&
           size.width() / sheetColumns * sheetRows == size.height();
}

std::optional<Error> tileSetProblem(QSize size)
{
    const auto isRowOf = [size](int count) { return size.width() == count * size.height(); };
    const int side = isTileSheet(size) ? size.height() / sheetRows : size.height();
    if (side > 0 && side <= limits::tileSide &&
        (isRowOf(5) || isRowOf(7) || isRowOf(classicSpriteCount) || isTileSheet(size))) {
        return std::nullopt;
    }
    return Error{QCoreApplication::translate("Skin", "The picture is %1 × %2 pixels. A tile set is one row of 5, 7 or "
                                                     "10 squares, or six rows of 10, each of at most %3 pixels: at "
                                                     "the least wall, floor, target, box and player.")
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

bool Skin::isSheet() const
{
    return isTileSheet(m_tiles.size());
}

bool Skin::hasOwn(Sprite sprite) const
{
    if (sprite < Sprite::Ice || !isSheet()) {
        return sprite < Sprite::Ice && isOwn();
    }
    const QImage tile = ownTile(sprite);
    const std::span pixels(reinterpret_cast<const QRgb*>(tile.constBits()), tile.width() * tile.height());
    return std::ranges::any_of(pixels, [](QRgb pixel) { return qAlpha(pixel) > 0; });
}

int Skin::ownSide() const
{
    return isOwn() ? m_tiles.height() / (isSheet() ? sheetRows : 1) : svgSide;
}

QImage Skin::ownTile(Sprite sprite) const
{
    constexpr std::array<int, classicSpriteCount> amongFive{0, 1, 2, 0, 3, 3, 4, 4, 4, 4};
    const int count = m_tiles.width() / ownSide();
    const auto tileOf = [&](Sprite each) {
        if (isSheet()) {
            return m_tiles.copy(placeOnSheet(each, ownSide()));
        }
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
    if (hasOwn(sprite)) {
        constexpr int sharpSide = 128; // A viewer would blur small pixel art.
        QBuffer png;
        image(sprite, ownSide() * std::max(1, sharpSide / ownSide())).save(&png, "png");
        return R"(<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" viewBox="0 0 64 64">)"
               R"(<image width="64" height="64" xlink:href="data:image/png;base64,)" +
               png.data().toBase64() + R"("/></svg>)";
    }
    return ourDrawing(m_look, sprite);
}

QImage Skin::image(Sprite sprite, int side) const
{
    if (hasOwn(sprite)) { // Enlarged by whole pixels first, so that pixel art stays sharp.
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
    QImage row(ownSide() * count, ownSide(), QImage::Format_ARGB32_Premultiplied);
    row.fill(Qt::transparent);
    QPainter painter(&row);
    for (int index = 0; index < count; ++index) {
        painter.drawImage(index * ownSide(), 0, image(static_cast<Sprite>(index), ownSide()));
    }
    return row;
}

QImage Skin::sheet() const
{
    QImage all(ownSide() * sheetColumns, ownSide() * sheetRows, QImage::Format_ARGB32_Premultiplied);
    all.fill(Qt::transparent);
    QPainter painter(&all);
    for (int index = 0; index < spriteCount; ++index) {
        const auto sprite = static_cast<Sprite>(index);
        painter.drawImage(placeOnSheet(sprite, ownSide()), image(sprite, ownSide()));
    }
    return all;
}

} // namespace puzzlewright
