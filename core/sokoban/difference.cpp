#include "core/sokoban/difference.h"

#include "core/sokoban/reshape.h"

#include <set>

namespace puzzlewright {
namespace {

std::vector<Point> differingCells(const Board& first, const Board& second, Point shift)
{
    const bool arePlain = first.isPlain() && second.isPlain();
    std::vector<Point> cells;
    for (const Point cell : first.bounds().united(second.bounds().movedBy(-shift))) {
        if (arePlain ? first.at(cell) != second.at(cell + shift)
                     : first.layersAt(cell) != second.layersAt(cell + shift)) {
            cells.push_back(cell);
        }
    }
    return cells;
}

/// With void for all that has no part in the game.
Board withoutScenery(Board board)
{
    const bool hasStart = board.start().has_value();
    const CellSet playArea = board.playArea();
    for (const Point point : board.bounds()) {
        const Cell cell = board.at(point);
        const bool isUnused = cell == Cell::Wall || (cell == Cell::Floor && hasStart && !playArea.at(point));
        if (isUnused && !board.featureAt(point)) {
            board.set(point, Cell::Void);
        }
    }
    return withoutMarkers(std::move(board));
}

} // namespace

BoardDifference differenceOf(const Board& first, const Board& second)
{
    // Whatever the edits were, some side or some piece has most likely stayed.
    const auto landmarksOf = [](const Board& board) {
        const Rect used = usedArea(board);
        const std::vector<Point> targets = board.cellsWhere(hasTarget);
        return std::array{used.topLeft(), used.bottomRight(), board.start().value_or(Point()),
                          targets.empty() ? Point() : targets.front()};
    };
    const Board bareFirst = withoutScenery(first);
    const Board bareSecond = withoutScenery(second);
    std::set<int> across{0};
    std::set<int> down{0};
    const std::array before = landmarksOf(bareFirst);
    const std::array after = landmarksOf(bareSecond);
    for (std::size_t index = 0; index < before.size(); ++index) {
        across.insert(after[index].x - before[index].x);
        down.insert(after[index].y - before[index].y);
    }
    // What is in play decides how the boards lie, and the scenery only breaks a tie.
    const auto misfitAt = [&](Point shift) {
        return std::pair(differingCells(bareFirst, bareSecond, shift).size(),
                         differingCells(first, second, shift).size());
    };
    BoardDifference difference{.inSpareBoxes = first.hasSpareBoxes() != second.hasSpareBoxes()};
    auto least = misfitAt({});
    for (const int x : across) {
        for (const int y : down) {
            if (const auto misfit = misfitAt({x, y}); misfit < least) {
                least = misfit;
                difference.shift = {x, y};
            }
        }
    }
    for (const Point cell : differingCells(first, second, difference.shift)) {
        const bool isScenery = bareFirst.layersAt(cell) == bareSecond.layersAt(cell + difference.shift);
        (isScenery ? difference.scenery : difference.inPlay).push_back(cell);
    }
    return difference;
}

} // namespace puzzlewright
