#include "core/solver/board/lone_box.h"
#include "core/solver/mechanics/attempt.h"
#include "core/solver/solver.h"

namespace puzzlewright::solver {

CellSet deadSquares(const Board& board)
{
    CellSet dead(board.bounds());
    if (board.targetCount() == 0) {
        return dead;
    }
    if (!board.isClassic()) {
        return mechanics::deadGround(board);
    }
    // All the ground, since a draft may have no start yet, or rooms that are still to be joined.
    CellSet ground(board.bounds());
    for (const Point point : board.bounds()) {
        ground.set(point, isGround(board.at(point)));
    }
    const Layout layout(board, ground);
    const std::vector<Distance> distances = LoneBox(layout).distancesTo(layout.targets, Sense::Push);
    for (const Square square : layout.floor) {
        dead.set(layout.pointOf(square), distances[square] == unreachable);
    }
    return dead;
}

} // namespace puzzlewright::solver
