#include "core/sokoban/validation.h"

#include <algorithm>

namespace puzzlewright {
namespace {

bool isLooseBox(Cell cell)
{
    return cell == Cell::Box;
}

bool isEmptyTarget(Cell cell)
{
    return hasTarget(cell) && !hasBox(cell);
}

void addReachProblems(const Board& board, std::vector<Problem>& problems)
{
    const CellSet playArea = board.playArea();
    Problem boxes{Problem::Kind::BoxOutOfReach};
    Problem targets{Problem::Kind::TargetOutOfReach};
    Problem edges{Problem::Kind::OpenEdge};
    for (const Point point : board.bounds()) {
        if (playArea.at(point)) {
            if (std::ranges::any_of(directions, [&](Direction side) { return board.at(point + side) == Cell::Void; })) {
                edges.cells.push_back(point);
            }
        } else if (isLooseBox(board.at(point))) { // A sealed box on its target is decoration.
            boxes.cells.push_back(point);
        } else if (isEmptyTarget(board.at(point))) {
            targets.cells.push_back(point);
        }
    }
    for (Problem* problem : {&boxes, &targets, &edges}) {
        if (!problem->cells.empty()) {
            problems.push_back(std::move(*problem));
        }
    }
}

} // namespace

std::vector<Problem> findProblems(const Board& board)
{
    std::vector<Problem> problems;
    if (!board.start()) {
        problems.push_back({Problem::Kind::NoStart});
    }
    if (board.boxCount() != board.targetCount()) {
        const bool tooManyBoxes = board.boxCount() > board.targetCount();
        problems.push_back({Problem::Kind::CountsDiffer, board.cellsWhere(tooManyBoxes ? isLooseBox : isEmptyTarget)});
    } else if (board.boxCount() == 0) {
        problems.push_back({Problem::Kind::NoBoxes});
    }
    if (board.start()) {
        addReachProblems(board, problems);
    }
    if (isComplete(board) && board.isSolved()) {
        problems.push_back({Problem::Kind::AlreadySolved});
    }
    return problems;
}

bool isComplete(const Board& board)
{
    return board.start() && board.boxCount() > 0 && board.boxCount() == board.targetCount();
}

} // namespace puzzlewright
