#pragma once

#include <algorithm>
#include <array>
#include <compare>
#include <cstdint>

namespace puzzlewright {

/// A cell's place: x grows to the right and y downward.
struct Point {
    int x = 0;
    int y = 0;

    friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
    constexpr Point operator-() const { return {-x, -y}; }
    auto operator<=>(const Point&) const = default;
};

enum class Direction : std::uint8_t { Left, Up, Right, Down };

inline constexpr std::array directions{Direction::Left, Direction::Up, Direction::Right, Direction::Down};

[[nodiscard]] constexpr Direction opposite(Direction direction)
{
    return static_cast<Direction>(static_cast<unsigned>(direction) ^ 2U);
}

[[nodiscard]] constexpr Point operator+(Point point, Direction direction)
{
    constexpr std::array<Point, 4> offsets{{{-1, 0}, {0, -1}, {1, 0}, {0, 1}}};
    return point + offsets[static_cast<unsigned>(direction)];
}

[[nodiscard]] constexpr Point operator-(Point point, Direction direction)
{
    return point + opposite(direction);
}

/// A block of cells. Iterating gives its points in reading order.
struct Rect {
    int left = 0;
    int top = 0;
    int width = 0;
    int height = 0;

    struct Iterator {
        Point point;
        int left = 0;
        int end = 0;

        constexpr Point operator*() const { return point; }
        constexpr Iterator& operator++()
        {
            if (++point.x == end) {
                point = {left, point.y + 1};
            }
            return *this;
        }
        constexpr bool operator==(const Iterator& other) const { return point == other.point; }
    };

    /// The smallest block that holds both points.
    [[nodiscard]] static constexpr Rect spanning(Point a, Point b)
    {
        const int left = std::min(a.x, b.x);
        const int top = std::min(a.y, b.y);
        return {left, top, std::max(a.x, b.x) - left + 1, std::max(a.y, b.y) - top + 1};
    }

    [[nodiscard]] constexpr bool isEmpty() const { return width <= 0 || height <= 0; }
    [[nodiscard]] constexpr Point topLeft() const { return {left, top}; }
    [[nodiscard]] constexpr Point bottomRight() const { return {left + width - 1, top + height - 1}; }
    [[nodiscard]] constexpr bool contains(Point point) const
    {
        return point.x >= left && point.y >= top && point.x < left + width && point.y < top + height;
    }
    [[nodiscard]] constexpr Rect movedBy(Point offset) const
    {
        return {left + offset.x, top + offset.y, width, height};
    }
    [[nodiscard]] constexpr Rect grownBy(int margin) const
    {
        return {left - margin, top - margin, width + 2 * margin, height + 2 * margin};
    }
    [[nodiscard]] constexpr Rect including(Point point) const
    {
        if (isEmpty()) {
            return spanning(point, point);
        }
        return spanning({std::min(left, point.x), std::min(top, point.y)},
                        {std::max(bottomRight().x, point.x), std::max(bottomRight().y, point.y)});
    }
    [[nodiscard]] constexpr Rect united(Rect other) const
    {
        return other.isEmpty() ? *this : including(other.topLeft()).including(other.bottomRight());
    }
    [[nodiscard]] constexpr Rect intersected(Rect other) const
    {
        const int x = std::max(left, other.left);
        const int y = std::max(top, other.top);
        return {x, y, std::max(0, std::min(left + width, other.left + other.width) - x),
                std::max(0, std::min(top + height, other.top + other.height) - y)};
    }

    [[nodiscard]] constexpr Iterator begin() const { return {topLeft(), left, left + width}; }
    [[nodiscard]] constexpr Iterator end() const { return {{left, isEmpty() ? top : top + height}}; }
    bool operator==(const Rect&) const = default;
};

} // namespace puzzlewright
