#pragma once

#include "player/picture/piece_set.h"

namespace puzzlewright {

/// A piece ready to be copied to the screen, with a bevel lit from the top left.
struct PieceSprite {
    QImage face;
    QImage shadow; ///< The face's size. Null unless the piece `castsShadow`.
    /// From where the picture's top left corner would be drawn. Sprites share the picture's pixel grid,
    /// so joined pieces line up exactly.
    QPoint offset;
    double scale = 0;
    int turns = 0;
};

/// False where pieces are too small to show a shadow.
[[nodiscard]] bool castsShadow(const Cut& cut, double scale);

/// Safe on any thread.
[[nodiscard]] PieceSprite renderSprite(const PieceSet& pieces, int piece, double scale, int turns);

/// From the picture's pixels to a sprite's grid.
[[nodiscard]] QTransform spriteTransform(const Cut& cut, double scale, int turns);

} // namespace puzzlewright
