#include "core/sokoban/moves.h"

#include <algorithm>

namespace puzzlewright {
namespace {

// Indexed by Direction: the walks, then the pushes.
constexpr std::string_view letters = "lurdLURD";

Motion plainMotion(Point player, Move move)
{
    const Point next = player + move.direction;
    Motion motion{.move = move, .player = {player, next, next}, .facing = move.direction};
    if (move.movesBox) {
        motion.box = Travel{next, next + move.direction, next + move.direction};
    }
    return motion;
}

} // namespace

Expected<Move, StepError> stepForward(Board& board, Direction direction)
{
    return step(board, direction).map([](const Motion& motion) { return motion.move; });
}

Expected<Move, StepError> stepPulling(Board& board, Move move)
{
    return motionOfPulling(Situation(board), move).map([&board](const Motion& motion) {
        applyMotion(board, motion);
        return motion.move;
    });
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

void traceMoves(Board board, std::span<const Move> moves, const std::function<void(const Motion&)>& visit)
{
    Point player = board.start().value_or(Point());
    bool fits = true;
    for (const Move move : moves) {
        Motion motion = plainMotion(player, move);
        if (fits) {
            const auto played = step(board, move.direction);
            fits = played && played->move == move;
            motion = fits ? *played : motion;
        }
        player = motion.player.to;
        visit(motion);
    }
}

MechanicSet mechanicsUsedBy(const Board& level, std::span<const Move> moves)
{
    MechanicSet used;
    traceMoves(level, moves, [&used](const Motion& motion) { used.insert(motion.used); });
    return used;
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
