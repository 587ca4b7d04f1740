#pragma once

#include "core/photo/photo.h"
#include "core/render/sprite.h"

#include <QImage>

namespace puzzlewright {

/// The player's choice. High contrast goes before a pack's own tiles.
enum class Look { Warehouse, HighContrast };

/// Six rows of ten squares, which have room for the mechanics.
[[nodiscard]] bool isTileSheet(QSize size);
/// Why a picture of this size cannot be a tile set, which is a row of 5, 7 or 10 squares, or a sheet.
[[nodiscard]] std::optional<Error> tileSetProblem(QSize size);

[[nodiscard]] Result<Photo> readTileSet(const QString& path);

/// What Sokoban boards are drawn with. Safe on any thread.
class Skin {
public:
    Skin() = default;
    /// Without usable `tiles`, ours. Ours also stand in for the mechanics that they lack.
    explicit Skin(const Photo& tiles, Look look = Look::Warehouse);

    [[nodiscard]] bool isOwn() const { return !m_tiles.isNull(); }
    /// The pack's tiles have a picture for it. A clear square on a sheet is none.
    [[nodiscard]] bool hasOwn(Sprite sprite) const;
    [[nodiscard]] bool isSheet() const;
    /// The size that its pictures were made for.
    [[nodiscard]] int ownSide() const;

    /// A whole SVG Tiny document, 64 units square, with no ids.
    [[nodiscard]] QByteArray svg(Sprite sprite) const;
    [[nodiscard]] QImage image(Sprite sprite, int side) const;
    /// The first so many sprites in a row. With the classic ones, it is a tile set.
    [[nodiscard]] QImage strip(int count = classicSpriteCount) const;
    /// A tile set with every sprite.
    [[nodiscard]] QImage sheet() const;

private:
    [[nodiscard]] QImage ownTile(Sprite sprite) const;

    Look m_look = Look::Warehouse;
    QImage m_tiles;
};

} // namespace puzzlewright
