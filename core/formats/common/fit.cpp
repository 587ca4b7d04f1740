#include "core/formats/common/fit.h"

#include "core/sokoban/validation.h"
#include "core/solver/solver.h"

#include <QCoreApplication>

#include <algorithm>

namespace puzzlewright {

bool isOpenEdged(const Board& board)
{
    std::optional<CellSet> playArea; // Most boards have no ground at the void, and need no search.
    for (const Point point : board.bounds()) {
        const auto isOpen = [&](Direction side) { return board.at(point + side) == Cell::Void; };
        if (isGround(board.at(point)) && std::ranges::any_of(directions, isOpen) &&
            (playArea ? *playArea : playArea.emplace(board.playArea())).at(point)) {
            return true;
        }
    }
    return false;
}

bool isClosedLevel(const Board& board)
{
    return isComplete(board) && !isOpenEdged(board);
}

bool isPlainlyUnsolvable(const Board& board, const std::stop_token& stop)
{
    // A node costs more on a large board, where a wrong reading mostly shows before the first.
    constexpr int cellsTimesNodes = 200'000;
    const int nodes = cellsTimesNodes / std::max(1, board.width() * board.height());
    return solver::solve(board, {.nodeLimit = nodes, .stop = stop}).verdict == solver::Verdict::Unsolvable;
}

QString tabStatement(int tabWidth)
{
    return QCoreApplication::translate("Fit", "A tab was read as %n column(s), which closes the boards.", nullptr,
                                       tabWidth);
}

} // namespace puzzlewright
