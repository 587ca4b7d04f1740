#pragma once

#include "core/render/skin.h"
#include "core/sokoban/board.h"

#include <array>

namespace puzzlewright {

/// A skin rasterised at one size, so that drawing a board is copying pixels.
class TileAtlas {
public:
    TileAtlas(const Skin& skin, int side);

    [[nodiscard]] const Skin& skin() const { return m_skin; }
    [[nodiscard]] int side() const { return m_side; }
    [[nodiscard]] const QImage& sprite(Sprite sprite) const { return m_sprites[static_cast<int>(sprite)]; }

    /// The cells of `area`, with void left transparent. It costs what the area does, not what the board does.
    [[nodiscard]] QImage draw(const Board& board, Rect area) const;

private:
    static constexpr int cellKinds = static_cast<int>(Cell::StartOnTarget) + 1;

    Skin m_skin;
    int m_side;
    std::array<QImage, spriteCount> m_sprites;
    std::array<QImage, cellKinds> m_tiles; ///< By Cell; the wall is the one that shows its front.
};

/// The whole board, `cellSide` pixels to a cell, with void left transparent. Safe on any thread.
[[nodiscard]] QImage renderBoard(const Board& board, int cellSide, const Skin& skin = {});

} // namespace puzzlewright
