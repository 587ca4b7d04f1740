#pragma once

#include "core/sokoban/geometry.h"

#include <cassert>
#include <utility>
#include <vector>

namespace puzzlewright {

/// A value for each cell of a rectangle. Everything outside it reads as `Value{}`.
template <typename Value>
class Grid {
public:
    Grid() = default;
    explicit Grid(Rect bounds)
        : m_bounds(bounds)
        , m_values(static_cast<std::size_t>(bounds.width) * bounds.height)
    {
    }

    [[nodiscard]] Rect bounds() const { return m_bounds; }
    [[nodiscard]] Value at(Point point) const { return m_bounds.contains(point) ? m_values[indexOf(point)] : Value{}; }
    void set(Point point, Value value)
    {
        assert(m_bounds.contains(point));
        m_values[indexOf(point)] = std::move(value);
    }
    bool operator==(const Grid&) const = default;

private:
    [[nodiscard]] int indexOf(Point point) const
    {
        return (point.y - m_bounds.top) * m_bounds.width + point.x - m_bounds.left;
    }

    Rect m_bounds;
    std::vector<Value> m_values;
};

using CellSet = Grid<bool>;

/// In reading order.
[[nodiscard]] inline std::vector<Point> pointsOf(const CellSet& cells)
{
    std::vector<Point> points;
    for (const Point point : cells.bounds()) {
        if (cells.at(point)) {
            points.push_back(point);
        }
    }
    return points;
}

/// The cells within `bounds` that are joined to `seed` through cells that `passable` accepts.
template <typename Passable>
[[nodiscard]] CellSet flood(Rect bounds, Point seed, Passable passable)
{
    CellSet reached(bounds);
    std::vector<Point> pending;
    const auto visit = [&](Point point) {
        if (bounds.contains(point) && !reached.at(point) && passable(point)) {
            reached.set(point, true);
            pending.push_back(point);
        }
    };
    visit(seed);
    while (!pending.empty()) {
        const Point point = pending.back();
        pending.pop_back();
        for (const Direction direction : directions) {
            visit(point + direction);
        }
    }
    return reached;
}

} // namespace puzzlewright
