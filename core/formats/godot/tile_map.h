#pragma once

#include "core/formats/godot/scene.h"

namespace puzzlewright::godot {

[[nodiscard]] bool isTileMap(const Node& node);

struct TileMap {
    std::vector<grids::Layer> layers; ///< In its own cells.
    QPointF tileSize;                 ///< Null if its tile set is missing.
    Rect bounds;
};

/// Of a `TileMapLayer`, or of a `TileMap` of Godot 3 or 4.
[[nodiscard]] Result<TileMap> tileMapOf(const Node& node, Project& project, maps::MapSet& set);

} // namespace puzzlewright::godot
