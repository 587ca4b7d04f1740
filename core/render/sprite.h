#pragma once

#include "core/sokoban/board.h"

#include <QPolygonF>
#include <QStringList>

namespace puzzlewright {

/// The pictures that a skin has. The first four fill their square; the rest lie on floor or a target.
/// Tile sets and exports number them so: add new ones at the end.
enum class Sprite {
    Wall,
    Floor,
    Target,
    WallFront,
    Box,
    BoxOnTarget,
    Player,
    PlayerLeft,
    PlayerUp,
    PlayerRight,

    Ice,
    Hole,
    Exit,
    Marker,
    TargetMark, ///< A target without its floor, to lie on ice.
    OneWayLeft,
    OneWayUp,
    OneWayRight,
    OneWayDown,

    // Each of these is the red one of a family of five. See `inColour`.
    Switch,
    Door = Switch + 5,
    DoorOpen = Door + 5,
    Teleport = DoorOpen + 5,
    ColouredTarget = Teleport + 5,
    ColouredBox = ColouredTarget + 5,
    ColouredBoxOnTarget = ColouredBox + 5,
};

inline constexpr int classicSpriteCount = static_cast<int>(Sprite::Ice);
inline constexpr int spriteCount = static_cast<int>(Sprite::ColouredBoxOnTarget) + static_cast<int>(allColours.size());

/// Indexed by Sprite.
[[nodiscard]] const QStringList& spriteNames();

[[nodiscard]] Sprite inColour(Sprite family, Colour colour);
/// `Colour::None` for one that belongs to no family.
[[nodiscard]] Colour colourOf(Sprite sprite);
[[nodiscard]] Sprite oneWaySprite(Direction towards);
[[nodiscard]] Sprite playerSprite(Direction facing);
[[nodiscard]] Sprite boxSprite(Colour colour);

/// The corners of the shape that tells a colour to those who cannot see it, some 10 units about the origin.
/// Red's is a disc, which has none.
[[nodiscard]] QPolygonF emblemOf(Colour colour);

/// The sprites that draw a plain cell, bottom first; none for void. `below` is the cell under it on the
/// screen: a wall shows its front where no other wall hides it.
[[nodiscard]] QList<Sprite> spritesOf(Cell cell, Cell below = Cell::Void);

/// `AllOpen` is for those who draw the shut ones themselves, to move them.
enum class DoorLook { AsTheyStand, AllOpen };

/// Chooses the sprites for a board's cells. The board must outlive it, unchanged.
class BoardSprites {
public:
    explicit BoardSprites(const Board& board, DoorLook doors = DoorLook::AsTheyStand);

    /// Bottom first.
    [[nodiscard]] QList<Sprite> at(Point point) const;
    /// One without a switch, as in a draft or a legend, is drawn shut.
    [[nodiscard]] bool isShutDoor(Point point) const;

private:
    [[nodiscard]] std::optional<Sprite> featureAt(Point point) const;

    const Board& m_board;
    std::array<bool, allColours.size() + 1> m_isOpen{}; ///< By Colour.
};

/// For one cell. `BoardSprites` is quicker for many.
[[nodiscard]] QList<Sprite> spritesAt(const Board& board, Point point);

} // namespace puzzlewright
