#include "core/solver/board/layout.h"

#include <algorithm>

namespace puzzlewright::solver {

Steps undoing(Steps steps)
{
    std::ranges::reverse(steps);
    for (Step& step : steps) {
        std::swap(step.from, step.to);
    }
    return steps;
}

Layout::Layout(const Board& board, const CellSet& area)
{
    Rect bounds;
    for (const Point point : board.bounds()) {
        if (area.at(point) && !bounds.contains(point)) {
            bounds = bounds.including(point);
        }
    }
    origin = bounds.topLeft();
    stride = bounds.width + 1;
    size = stride * bounds.height;
    offsets = {-1, -stride, 1, stride};
    floor.reserve(size);
    for (const Point point : bounds) {
        if (!area.at(point)) {
            continue;
        }
        const Square square = squareAt(point);
        const Cell cell = board.at(point);
        floor.push_back(square);
        if (hasBox(cell)) {
            boxes.push_back(square);
        }
        if (hasTarget(cell)) {
            targets.push_back(square);
        }
        if (hasStart(cell)) {
            player = square;
        }
    }
}

} // namespace puzzlewright::solver
