#pragma once

#include "core/base/random.h"
#include "core/cut/cut.h"

namespace puzzlewright {

struct JigsawPuzzle;

/// By piece, the room that its outline needs about the middle of its cell, however it may be turned. It is empty for a
/// cut that a release could make: attempts at those replay from a deal of one spot to each piece.
[[nodiscard]] QList<QSize> roomsOf(const JigsawPuzzle& puzzle, const Cut& cut);

/// Where loose pieces first lie on a table: on a grid of spots, of which a large piece takes a block.
class TableDeal {
public:
    struct Seating {
        QRectF area;
        QList<QPointF> centres; ///< By piece.
    };

    /// `rooms` is from `roomsOf`.
    TableDeal(const Cut& cut, bool rotatesPieces, const QList<QSize>& rooms);

    /// How far a piece may lie from the middle of its spots.
    [[nodiscard]] double slack() const { return m_slack; }
    /// What a spot has beyond a usual cell.
    [[nodiscard]] double margin() const { return m_margin; }
    [[nodiscard]] QSizeF spot() const { return m_spot; }

    /// Shuffled around a clear middle, in a small area that is about as wide as a screen.
    [[nodiscard]] Seating seated(Random& random) const;

private:
    QSize m_picture;
    double m_slack;
    double m_margin;
    QSizeF m_spot;
    QList<QSize> m_blocks; ///< By piece, in spots.
};

} // namespace puzzlewright
