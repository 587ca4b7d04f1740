#include "core/sokoban/moves.h"

#include <algorithm>

namespace puzzlewright {
namespace {

// Indexed by Direction: the walks, then the pushes.
constexpr std::string_view letters = "lurdLURD";

void moveBox(Board& board, Point from, Point to)
{
    board.set(from, vacated(board.at(from)));
    board.set(to, withBox(board.at(to)));
}

} // namespace

Expected<Move, StepError> stepForward(Board& board, Direction direction)
{
    if (!board.start()) {
        return failure(StepError::NoPlayer);
    }
    const Point next = *board.start() + direction;
    if (!isGround(board.at(next))) {
        return failure(StepError::WayBlocked);
    }
    const bool pushes = hasBox(board.at(next));
    if (pushes) {
        if (!isFree(board.at(next + direction))) {
            return failure(StepError::BoxBlocked);
        }
        moveBox(board, next, next + direction);
    }
    board.set(next, withStart(board.at(next)));
    return Move{direction, pushes};
}

Expected<Move, StepError> stepPulling(Board& board, Move move)
{
    if (!board.start()) {
        return failure(StepError::NoPlayer);
    }
    const Point here = *board.start();
    const Point next = here + move.direction;
    if (!isFree(board.at(next))) {
        return failure(StepError::WayBlocked);
    }
    if (move.movesBox && !hasBox(board.at(here - move.direction))) {
        return failure(StepError::NothingToPull);
    }
    board.set(next, withStart(board.at(next)));
    if (move.movesBox) {
        moveBox(board, here - move.direction, here);
    }
    return move;
}

std::optional<Direction> directionOf(char letter)
{
    const std::size_t index = letters.find(letter);
    if (index == std::string_view::npos) {
        return std::nullopt;
    }
    return directions[index % directions.size()];
}

std::string lurdOf(std::span<const Move> moves)
{
    std::string text;
    text.reserve(moves.size());
    for (const Move move : moves) {
        text += letters[static_cast<std::size_t>(move.direction) + (move.movesBox ? directions.size() : 0)];
    }
    return text;
}

int pushCount(std::span<const Move> moves)
{
    return static_cast<int>(std::ranges::count(moves, true, &Move::movesBox));
}

Replay replay(Board board, std::string_view lurd)
{
    Replay result;
    for (const char letter : lurd) {
        if (letter == '*') {
            continue;
        }
        const std::optional<Direction> direction = directionOf(letter);
        if (!direction) {
            return result;
        }
        const auto move = stepForward(board, *direction);
        if (!move) {
            return result;
        }
        result.moves.push_back(*move);
    }
    result.isLegal = true;
    result.solves = board.isSolved();
    return result;
}

} // namespace puzzlewright
