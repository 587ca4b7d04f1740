#pragma once

#include "core/solver/solver.h"

namespace puzzlewright::assist {

/// Where a move that is made from `player` is shown: on the box that it pushes, or else on the player.
[[nodiscard]] constexpr Point markedCell(Point player, Move move)
{
    return move.movesBox ? player + move.direction : player;
}

/// A tempting push, or a step without return, that is proved to lose, though nothing shows it yet.
struct Trap {
    Point cell; ///< As `markedCell` gives it.
    Direction direction = Direction::Left;
    int hiddenFor = 0; ///< So many more pushes can be made before every push plainly loses or leads back.
    Moves moves;       ///< From the start, ending with it.

    [[nodiscard]] bool isPush() const { return moves.back().movesBox; }
};

/// Those that most tempt a player, the longest hidden first. `solution` must solve the board.
[[nodiscard]] std::vector<Trap> trapsOf(const Board& board, const Moves& solution, const solver::Options& options = {});

} // namespace puzzlewright::assist
