#include "core/sokoban/board.h"

namespace puzzlewright {

Board::Board(int width, int height)
    : m_cells(Rect{0, 0, width, height})
{
}

void Board::set(Point point, Cell cell)
{
    if (hasStart(cell)) {
        if (m_start) {
            m_cells.set(*m_start, vacated(at(*m_start)));
        }
        m_start = point;
    } else if (m_start == point) {
        m_start.reset();
    }
    count(at(point), -1);
    count(cell, +1);
    m_cells.set(point, cell);
}

void Board::count(Cell cell, int change)
{
    m_boxCount += hasBox(cell) ? change : 0;
    m_targetCount += hasTarget(cell) ? change : 0;
    m_boxesOnTargets += cell == Cell::BoxOnTarget ? change : 0;
}

std::vector<Point> Board::cellsWhere(bool (*matches)(Cell)) const
{
    std::vector<Point> found;
    for (const Point point : bounds()) {
        if (matches(at(point))) {
            found.push_back(point);
        }
    }
    return found;
}

CellSet Board::playArea() const
{
    if (!m_start) {
        return {};
    }
    return flood(bounds(), *m_start, [this](Point point) { return isGround(at(point)); });
}

} // namespace puzzlewright
