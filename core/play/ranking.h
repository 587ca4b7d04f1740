#pragma once

#include "core/play/playthrough.h"

#include <QDateTime>

namespace puzzlewright {

struct Score {
    QString name;
    std::chrono::milliseconds time{};
    int moves = 0;
    int pushes = 0;
    QDateTime finishedAt;
    Aids aids; ///< Shown beside a score; they do not change its place.

    bool operator==(const Score&) const = default;
};

/// Of a game that is won.
[[nodiscard]] Score scoreOf(const Playthrough& play, const QString& name = {}, const QDateTime& finishedAt = {});

enum class RankBy {
    Time,  ///< Then moves.
    Moves, ///< Then pushes, and then time.
};

[[nodiscard]] RankBy rankingOrder(const Puzzle& puzzle);

[[nodiscard]] bool isAhead(const Score& a, const Score& b, RankBy order);
/// The best first. Equal scores keep their order.
[[nodiscard]] QList<Score> ranked(QList<Score> scores, RankBy order);

} // namespace puzzlewright
