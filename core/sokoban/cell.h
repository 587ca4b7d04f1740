#pragma once

#include <cstdint>

namespace puzzlewright {

/// All that one square can hold. During play, the start is where the player stands.
enum class Cell : std::uint8_t { Void, Wall, Floor, Target, Box, BoxOnTarget, Start, StartOnTarget };

/// True for floor and targets, whatever stands on them.
[[nodiscard]] constexpr bool isGround(Cell cell)
{
    return cell != Cell::Void && cell != Cell::Wall;
}

[[nodiscard]] constexpr bool hasTarget(Cell cell)
{
    return cell == Cell::Target || cell == Cell::BoxOnTarget || cell == Cell::StartOnTarget;
}

[[nodiscard]] constexpr bool hasBox(Cell cell)
{
    return cell == Cell::Box || cell == Cell::BoxOnTarget;
}

[[nodiscard]] constexpr bool hasStart(Cell cell)
{
    return cell == Cell::Start || cell == Cell::StartOnTarget;
}

/// True where the player can step or a box can be pushed.
[[nodiscard]] constexpr bool isFree(Cell cell)
{
    return isGround(cell) && !hasBox(cell);
}

[[nodiscard]] constexpr Cell withBox(Cell cell)
{
    return hasTarget(cell) ? Cell::BoxOnTarget : Cell::Box;
}

[[nodiscard]] constexpr Cell withStart(Cell cell)
{
    return hasTarget(cell) ? Cell::StartOnTarget : Cell::Start;
}

[[nodiscard]] constexpr Cell withTarget(Cell cell)
{
    if (hasBox(cell)) {
        return Cell::BoxOnTarget;
    }
    return hasStart(cell) ? Cell::StartOnTarget : Cell::Target;
}

/// The cell once its box or start has left.
[[nodiscard]] constexpr Cell vacated(Cell cell)
{
    if (!isGround(cell)) {
        return cell;
    }
    return hasTarget(cell) ? Cell::Target : Cell::Floor;
}

} // namespace puzzlewright
