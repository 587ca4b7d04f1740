#include "core/sokoban/implied_level.h"

#include "core/base/limits.h"
#include "core/sokoban/moves.h"
#include "core/sokoban/reshape.h"

namespace puzzlewright {

std::optional<Board> levelImpliedBy(std::string_view lurd)
{
    // Room for the largest level to extend in any direction from the start.
    constexpr Point start{limits::boardSide, limits::boardSide};
    Board level(2 * limits::boardSide + 1, 2 * limits::boardSide + 1);
    level.set(start, Cell::Start);
    Board position = level;

    const auto discover = [&](Point point, Cell cell) {
        if (level.bounds().contains(point) && level.at(point) == Cell::Void) {
            level.set(point, cell);
            position.set(point, cell);
        }
    };
    for (const char letter : lurd) {
        const std::optional<Direction> direction = directionOf(letter);
        if (!direction) {
            return std::nullopt;
        }
        const Move move{*direction, letter < 'a'};
        const Point next = *position.start() + move.direction;
        discover(next, move.movesBox ? Cell::Box : Cell::Floor);
        if (move.movesBox) {
            discover(next + move.direction, Cell::Floor);
        }
        if (stepForward(position, move.direction) != move) {
            return std::nullopt;
        }
    }
    for (const Point box : position.cellsWhere(hasBox)) {
        level.set(box, withTarget(level.at(box)));
    }
    level = tidied(level);
    if (level.boxCount() == 0 || std::max(level.width(), level.height()) > limits::boardSide) {
        return std::nullopt;
    }
    return level;
}

} // namespace puzzlewright
