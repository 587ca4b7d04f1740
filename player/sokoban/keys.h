#pragma once

#include "core/sokoban/geometry.h"

#include <Qt>

#include <optional>

namespace puzzlewright {

/// `keys` are those for left, up, right and down.
[[nodiscard]] inline std::optional<Direction> directionAmong(const std::array<int, 4>& keys, int key)
{
    const auto found = std::ranges::find(keys, key);
    return found == keys.end() ? std::nullopt : std::optional(directions[found - keys.begin()]);
}

[[nodiscard]] inline std::optional<Direction> arrowDirection(int key)
{
    return directionAmong({Qt::Key_Left, Qt::Key_Up, Qt::Key_Right, Qt::Key_Down}, key);
}

[[nodiscard]] inline std::optional<Direction> arrowOrWasdDirection(int key)
{
    const std::optional<Direction> arrow = arrowDirection(key);
    return arrow ? arrow : directionAmong({Qt::Key_A, Qt::Key_W, Qt::Key_D, Qt::Key_S}, key);
}

} // namespace puzzlewright
