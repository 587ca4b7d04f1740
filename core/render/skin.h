#pragma once

#include "core/sokoban/cell.h"

#include <QByteArray>
#include <QImage>
#include <QList>

namespace puzzlewright {

enum class Skin { Warehouse, HighContrast };

/// The pictures that a skin has. The first four fill their square; the rest stand on floor or a target.
enum class Sprite { Wall, Floor, Target, WallFront, Box, BoxOnTarget, Player, PlayerLeft, PlayerUp, PlayerRight };

inline constexpr int spriteCount = static_cast<int>(Sprite::PlayerRight) + 1;

/// The sprites that draw a cell, bottom first; none for void. `below` is the cell under it on the
/// screen: a wall shows its front where no other wall hides it.
[[nodiscard]] QList<Sprite> spritesOf(Cell cell, Cell below = Cell::Void);

/// A whole SVG Tiny document, 64 units square, with no ids.
[[nodiscard]] QByteArray spriteSvg(Skin skin, Sprite sprite);

/// The sprite, `side` pixels square. Safe on any thread.
[[nodiscard]] QImage spriteImage(Skin skin, Sprite sprite, int side);

} // namespace puzzlewright
