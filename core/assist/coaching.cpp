#include "core/assist/coaching.h"

#include "core/assist/reach.h"
#include "core/assist/solved_start.h"
#include "core/sokoban/paths.h"

#include <algorithm>

namespace puzzlewright {

Moves throughFirstPush(std::span<const Move> moves)
{
    return {moves.begin(), moves.end() - std::ssize(afterPushes(moves, 1))};
}

Moves afterPushes(std::span<const Move> moves, int pushes)
{
    auto next = moves.begin();
    for (; next != moves.end() && pushes > 0; ++next) {
        pushes -= next->movesBox ? 1 : 0;
    }
    return {next, moves.end()};
}

std::optional<Moves> hintFrom(const Board& position, const Board& studied, std::span<const Move> solution)
{
    Moves first = throughFirstPush(solution);
    const bool endsInPush = pushCount(first) > 0;
    if (!endsInPush && position == studied) {
        return first;
    }
    Point goal;
    traceMoves(studied, first,
               [&goal](const Motion& motion) { goal = motion.box ? motion.player.from : motion.player.to; });
    std::optional<Moves> moves = walkTo(position, goal);
    if (moves && endsInPush) {
        moves->push_back(first.back());
    }
    return moves;
}

bool differOnlyInPlayer(Board position, const Board& other)
{
    if (!other.start() || !isFree(position.at(*other.start()))) {
        return false;
    }
    position.set(*other.start(), withStart(position.at(*other.start())));
    return position == other;
}

bool isInRegion(const Board& position, Point cell)
{
    const assist::Reach region(position, Position(position), assist::Reach::Extent::Region);
    return std::ranges::count(region.cells(), cell) > 0;
}

std::vector<int> movesThatMayLose(const Board& level, std::span<const Move> moves, int first)
{
    std::vector<int> indexes;
    for (int index = first; index < std::ssize(moves); ++index) {
        if (moves[index].movesBox || !level.isClassic()) {
            indexes.push_back(index);
        }
    }
    return indexes;
}

int movesBeforeLosing(const Board& level, std::span<const Move> moves, const solver::Options& options)
{
    const std::vector<int> suspects = movesThatMayLose(level, moves);
    Game game(level);
    game.load(lurdOf(moves));
    // Whatever follows a lost position is lost too, so halving finds the first.
    const auto losing = std::ranges::partition_point(suspects, [&](int move) {
        game.seek(move + 1);
        return assist::solvePosition(game.position(), options).verdict != solver::Verdict::Unsolvable;
    });
    return losing == suspects.end() ? static_cast<int>(moves.size()) : *losing;
}

} // namespace puzzlewright
