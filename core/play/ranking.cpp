#include "core/play/ranking.h"

#include <algorithm>
#include <tuple>

namespace puzzlewright {

Score scoreOf(const Playthrough& play, const QString& name, const QDateTime& finishedAt)
{
    const Counts counts = play.game().counts();
    return {name, play.tally().clock, counts.moves, counts.pushes, finishedAt, play.tally().aids};
}

RankBy rankingOrder(const Puzzle& puzzle)
{
    return traitsOf(puzzle).ranksByMoves ? RankBy::Moves : RankBy::Time;
}

bool isAhead(const Score& a, const Score& b, RankBy order)
{
    return order == RankBy::Time ? std::tie(a.time, a.moves) < std::tie(b.time, b.moves)
                                 : std::tie(a.moves, a.pushes, a.time) < std::tie(b.moves, b.pushes, b.time);
}

QList<Score> ranked(QList<Score> scores, RankBy order)
{
    std::ranges::stable_sort(scores, [order](const Score& a, const Score& b) { return isAhead(a, b, order); });
    return scores;
}

} // namespace puzzlewright
