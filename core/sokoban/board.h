#pragma once

#include "core/sokoban/cell.h"
#include "core/sokoban/grid.h"

#include <optional>
#include <vector>

namespace puzzlewright {

/// A Sokoban map, or a position on it. It may be any draft, except that it never has two starts.
class Board {
public:
    Board() = default;
    /// A board of void.
    Board(int width, int height);

    [[nodiscard]] int width() const { return bounds().width; }
    [[nodiscard]] int height() const { return bounds().height; }
    [[nodiscard]] Rect bounds() const { return m_cells.bounds(); }

    /// Void outside the bounds, so the edge blocks and a row cannot wrap.
    [[nodiscard]] Cell at(Point point) const { return m_cells.at(point); }
    /// Setting a start vacates the previous one.
    void set(Point point, Cell cell);

    [[nodiscard]] std::optional<Point> start() const { return m_start; }
    [[nodiscard]] int boxCount() const { return m_boxCount; }
    [[nodiscard]] int targetCount() const { return m_targetCount; }
    [[nodiscard]] int boxesOnTargets() const { return m_boxesOnTargets; }
    [[nodiscard]] bool isSolved() const { return m_boxCount > 0 && m_boxesOnTargets == m_boxCount; }

    /// In reading order; `matches` is a test such as `hasBox`.
    [[nodiscard]] std::vector<Point> cellsWhere(bool (*matches)(Cell)) const;
    /// The ground that the player could walk if there were no boxes. Empty without a start.
    [[nodiscard]] CellSet playArea() const;

    bool operator==(const Board&) const = default;

private:
    void count(Cell cell, int change);

    Grid<Cell> m_cells;
    std::optional<Point> m_start;
    int m_boxCount = 0;
    int m_targetCount = 0;
    int m_boxesOnTargets = 0;
};

} // namespace puzzlewright
