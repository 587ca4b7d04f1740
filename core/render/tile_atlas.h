#pragma once

#include "core/render/skin.h"
#include "core/sokoban/board.h"

#include <array>
#include <map>

namespace puzzlewright {

/// A skin rasterised at one size, so that drawing a board is copying pixels. What only mechanics need is
/// made when it is first asked for, so two threads may not share one.
class TileAtlas {
public:
    TileAtlas(const Skin& skin, int side);

    [[nodiscard]] const Skin& skin() const { return m_skin; }
    [[nodiscard]] int side() const { return m_side; }
    [[nodiscard]] const QImage& sprite(Sprite sprite) const;

    /// The cells of `area`, with void left transparent. It costs what the area does, not what the board does.
    [[nodiscard]] QImage draw(const Board& board, Rect area, DoorLook doors = DoorLook::AsTheyStand) const;

private:
    [[nodiscard]] const QImage& stacked(const QList<Sprite>& sprites) const;

    static constexpr int cellKinds = static_cast<int>(Cell::StartOnTarget) + 1;

    Skin m_skin;
    int m_side;
    mutable std::array<QImage, spriteCount> m_sprites;
    mutable std::map<QList<Sprite>, QImage> m_stacks;
    std::array<QImage, cellKinds> m_tiles; ///< By Cell; the wall is the one that shows its front.
};

/// The whole board, `cellSide` pixels to a cell, with void left transparent. Safe on any thread.
[[nodiscard]] QImage renderBoard(const Board& board, int cellSide, const Skin& skin = {});

} // namespace puzzlewright
