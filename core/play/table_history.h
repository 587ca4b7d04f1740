#pragma once

#include "core/play/piece_group.h"

#include <optional>

namespace puzzlewright {

/// A table's earlier positions. A party's host keeps one for each guest, so only the latest is kept whole, and each
/// other as its difference from the next.
class TableHistory {
public:
    struct Position {
        QList<PieceGroup> groups;
        int moves = 0;
    };

    [[nodiscard]] bool isEmpty() const { return !m_latest; }
    void clear() { *this = {}; }
    /// Forgets the earliest beyond `most`.
    void push(Position position, int most);
    /// Goes back `steps` positions, or as far as it can. Only while not empty.
    Position pop(int steps);

private:
    /// A run of the next position's groups, or else one group that it lacks.
    struct Stretch {
        qsizetype from = 0;
        qsizetype count = 0;
        PieceGroup own;
    };
    struct Difference {
        QList<Stretch> stretches;
        int moves = 0;
    };

    [[nodiscard]] static Difference between(const Position& earlier, const Position& later);
    [[nodiscard]] static Position before(const Position& later, const Difference& difference);

    std::optional<Position> m_latest;
    QList<Difference> m_earlier;
};

} // namespace puzzlewright
