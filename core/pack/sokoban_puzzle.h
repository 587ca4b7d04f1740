#pragma once

#include "core/pack/kind_traits.h"
#include "core/sokoban/intent.h"

#include <QList>
#include <QString>

#include <string>

namespace puzzlewright {

/// A stored move sequence. Whether it solves its level is found by replaying it, never stored.
struct Solution {
    QString name;
    std::string moves; ///< LURD letters, run lengths decoded. A saved game may also hold `*`, `[` and `]`.
    QString notes;
    bool isIntended = false; ///< At most one of a level's is.

    bool operator==(const Solution&) const = default;
};

struct SokobanPuzzle {
    static constexpr auto kind = "sokoban";
    static constexpr KindTraits traits{.usesTiles = true,
                                       .hasSolutions = true,
                                       .hasSnapshots = true,
                                       .countsPushes = true,
                                       .ranksByMoves = true,
                                       .quickestStep = std::chrono::milliseconds(70)};

    Board board;
    QList<Solution> solutions;
    Rules rules;
    Locks locks;

    [[nodiscard]] QByteArray identity() const;
    [[nodiscard]] bool isPlayable() const;

    /// Takes the rules and locks to where an edit has put their cells. `board` must be the edited one. A lock that is
    /// left outside it goes, but a rule stays, to be shown as bypassed.
    void relocateMarks(const Relocation& relocation);

    bool operator==(const SokobanPuzzle&) const = default;
};

} // namespace puzzlewright
