#pragma once

#include "core/formats/formats.h"
#include "core/render/skin.h"

namespace puzzlewright {

struct LevelPictureSettings {
    int cellSide = 0; ///< Pixels. 0: 64, or less where the picture would be huge.
    Skin skin = Skin::Warehouse;
};

/// A Sokoban board with the void transparent, or a picture level solved and at its own size.
[[nodiscard]] Result<void> writeLevelPng(const WriteJob& job, QIODevice& out);
/// A Sokoban board as a drawing, or a jigsaw's cut paths.
[[nodiscard]] Result<void> writeLevelSvg(const WriteJob& job, QIODevice& out);

/// An SVG element that draws the sprite, 64 units square.
[[nodiscard]] QByteArray spriteGroup(Skin skin, Sprite sprite, const QByteArray& id);

} // namespace puzzlewright
