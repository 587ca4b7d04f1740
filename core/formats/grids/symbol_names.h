#pragma once

#include "core/formats/grids/legend.h"

#include <optional>

/// What the names that people give to things say about them.
namespace puzzlewright {

/// Takes `wall`, `TILE_GOAL`, `crateOnTarget`, `player_03` and the like.
[[nodiscard]] std::optional<Cell> cellNamed(QStringView name);

/// Whether games often use this character for that cell.
[[nodiscard]] bool isCustomary(const QString& symbol, Cell cell);

/// What a program's constants and comments, such as `WALL = 1` and `2: crate`, seem to say. It may be wrong.
[[nodiscard]] Legend meaningsSuggestedBy(QStringView text);

} // namespace puzzlewright
