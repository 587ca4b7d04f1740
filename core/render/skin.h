#pragma once

#include "core/photo/photo.h"
#include "core/sokoban/cell.h"

#include <QImage>
#include <QStringList>

namespace puzzlewright {

/// The player's choice. High contrast goes before a pack's own tiles.
enum class Look { Warehouse, HighContrast };

/// The pictures that a skin has. The first four fill their square; the rest stand on floor or a target.
enum class Sprite { Wall, Floor, Target, WallFront, Box, BoxOnTarget, Player, PlayerLeft, PlayerUp, PlayerRight };

inline constexpr int spriteCount = static_cast<int>(Sprite::PlayerRight) + 1;

/// Indexed by Sprite.
[[nodiscard]] const QStringList& spriteNames();

/// The sprites that draw a cell, bottom first; none for void. `below` is the cell under it on the
/// screen: a wall shows its front where no other wall hides it.
[[nodiscard]] QList<Sprite> spritesOf(Cell cell, Cell below = Cell::Void);

/// Why a picture of this size cannot be a tile set, which is a row of 5, 7 or 10 squares.
[[nodiscard]] std::optional<Error> tileSetProblem(QSize size);

[[nodiscard]] Result<Photo> readTileSet(const QString& path);

/// What Sokoban boards are drawn with. Safe on any thread.
class Skin {
public:
    Skin() = default;
    /// Without usable `tiles`, ours.
    explicit Skin(const Photo& tiles, Look look = Look::Warehouse);

    [[nodiscard]] bool isOwn() const { return !m_tiles.isNull(); }
    /// The size that its pictures were made for.
    [[nodiscard]] int ownSide() const;

    /// A whole SVG Tiny document, 64 units square, with no ids.
    [[nodiscard]] QByteArray svg(Sprite sprite) const;
    [[nodiscard]] QImage image(Sprite sprite, int side) const;
    /// The first so many sprites in a row. With all of them, it is a tile set.
    [[nodiscard]] QImage strip(int count = spriteCount) const;

private:
    [[nodiscard]] QImage ownTile(Sprite sprite) const;

    Look m_look = Look::Warehouse;
    QImage m_tiles;
};

} // namespace puzzlewright
