#pragma once

#include "core/sokoban/board.h"

#include <QList>
#include <QString>

#include <string>

namespace puzzlewright {

/// A stored move sequence. Whether it solves its level is found by replaying it, never stored.
struct Solution {
    QString name;
    std::string moves; ///< LURD letters, run lengths decoded. A saved game may also hold `*`, `[` and `]`.
    QString notes;

    bool operator==(const Solution&) const = default;
};

struct SokobanPuzzle {
    static constexpr auto kind = "sokoban";

    Board board;
    QList<Solution> solutions;

    [[nodiscard]] QByteArray identity() const;

    bool operator==(const SokobanPuzzle&) const = default;
};

} // namespace puzzlewright
