#pragma once

#include "core/formats/formats.h"
#include "core/render/skin.h"

namespace puzzlewright {

[[nodiscard]] Options pngOptions();
[[nodiscard]] Options svgOptions();

/// A Sokoban board with the void transparent and a legend of its mechanics, or a picture level solved and at its own
/// size.
[[nodiscard]] Result<void> writeLevelPng(const WriteJob& job, QIODevice& out);
/// A Sokoban board as a drawing, or a jigsaw's cut paths.
[[nodiscard]] Result<void> writeLevelSvg(const WriteJob& job, QIODevice& out);
[[nodiscard]] Result<QImage> previewLevel(const WriteJob& job, QSize bounds);
[[nodiscard]] Result<QImage> previewLevelSvg(const WriteJob& job, QSize bounds);

/// One of our own SVG drawings as a group, to be used within another document.
[[nodiscard]] QByteArray svgGroup(const QByteArray& document, const QByteArray& id);

/// Makes a picture at its own size print at the level's real size, if that has one.
void giveTrueResolution(QImage& picture, const Puzzle& puzzle);

} // namespace puzzlewright
