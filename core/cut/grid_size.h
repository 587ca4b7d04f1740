#pragma once

#include <QPoint>

#include <array>

namespace puzzlewright {

enum class Side { Top, Right, Bottom, Left };

inline constexpr std::array allSides{Side::Top, Side::Right, Side::Bottom, Side::Left};

/// In columns and rows.
[[nodiscard]] constexpr QPoint stepTowards(Side side)
{
    return std::array{QPoint(0, -1), QPoint(1, 0), QPoint(0, 1), QPoint(-1, 0)}[static_cast<int>(side)];
}

/// Columns and rows of slots, which are numbered in reading order.
struct GridSize {
    static constexpr int none = -1;

    int columns = 0;
    int rows = 0;

    [[nodiscard]] int count() const { return columns * rows; }
    [[nodiscard]] QPoint placeOf(int slot) const { return {slot % columns, slot / columns}; }

    /// `none` outside the grid.
    [[nodiscard]] int slotAt(QPoint place) const
    {
        const bool isInside = place.x() >= 0 && place.x() < columns && place.y() >= 0 && place.y() < rows;
        return isInside ? place.y() * columns + place.x() : none;
    }

    [[nodiscard]] int neighbour(int slot, Side side) const { return slotAt(placeOf(slot) + stepTowards(side)); }

    bool operator==(const GridSize&) const = default;
};

} // namespace puzzlewright
