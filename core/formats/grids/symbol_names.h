#pragma once

#include "core/formats/grids/legend.h"

#include <QStringList>

#include <optional>

/// What the names that people give to things say about them.
namespace puzzlewright {

/// In lower case. A capital after a small letter begins a word.
[[nodiscard]] QStringList wordsOfName(QStringView name);

/// Takes `wall`, `TILE_GOAL`, `crateOnTarget`, `player_03` and the like.
[[nodiscard]] std::optional<Cell> cellNamed(QStringView name);

/// The same with our mechanics, such as `IceTile`, `red_door`, `arrowLeft` and `blue crate`.
[[nodiscard]] std::optional<Meaning> meaningNamed(QStringView name);

/// Such as `boxCount` and `playerSpeed`, which are no box and no player.
[[nodiscard]] bool namesFigure(QStringView name);

/// Whether games often use this character for that cell.
[[nodiscard]] bool isCustomary(const QString& symbol, Cell cell);

/// What a program's constants and comments, such as `WALL = 1` and `2: crate`, seem to say. It may be wrong.
[[nodiscard]] Legend meaningsSuggestedBy(QStringView text);

} // namespace puzzlewright
