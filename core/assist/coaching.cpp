#include "core/assist/coaching.h"

#include "core/sokoban/game.h"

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

int movesBeforeLosing(const Board& level, std::span<const Move> moves, const solver::Options& options)
{
    std::vector<int> pushes;
    for (int index = 0; index < std::ssize(moves); ++index) {
        if (moves[index].movesBox) {
            pushes.push_back(index);
        }
    }
    Game game(level);
    game.load(lurdOf(moves));
    // Whatever follows a lost position is lost too, so halving finds the first.
    const auto losing = std::ranges::partition_point(pushes, [&](int push) {
        game.seek(push + 1);
        return solver::solve(game.position(), options).verdict != solver::Verdict::Unsolvable;
    });
    return losing == pushes.end() ? static_cast<int>(moves.size()) : *losing;
}

} // namespace puzzlewright
