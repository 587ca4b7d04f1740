#pragma once

#include "core/play/puzzle_game.h"
#include "core/play/table_deal.h"
#include "core/play/table_history.h"
#include "core/play/tabletop.h"

#include <variant>

namespace puzzlewright {

/// The deal, the moves and the history of a jigsaw whose pieces lie loose on a `Tabletop`.
/// Lengths are the picture's pixels.
class TableGame : public PuzzleGame {
public:
    static constexpr int holderCount = 6;

    /// Moves the groups that hold these pieces, and lays them on top. It takes them out of their holders.
    struct Slide {
        QList<int> pieces;
        QPointF by;
    };
    /// One turn clockwise of the piece's group, about that piece.
    struct Turn {
        int piece = 0;
    };
    /// Puts the middle of each of these loose pieces at a point of the table. None joins another.
    struct Lay {
        QList<std::pair<int, QPointF>> places;
    };
    /// Puts loose pieces into a holder.
    struct Stow {
        QList<int> pieces;
        int holder = 0;
    };
    /// Fixes the groups of these pieces to the table, or frees them. No other move takes a locked piece.
    struct Lock {
        QList<int> pieces;
        bool isLocked = true;
    };
    /// Only a slide counts as a move.
    using Move = std::variant<Slide, Turn, Lay, Stow, Lock>;

    enum class Outcome { Refused, Moved, Joined };

    /// The pieces lie shuffled around a clear middle, none hiding another. `rooms` is from `roomsOf`.
    TableGame(const Cut& cut, Lookalikes lookalikes, bool rotatesPieces, quint64 seed, const QList<QSize>& rooms = {});

    /// The only way to move. No group leaves the table. A single group that comes to rest next to its
    /// neighbours joins them; so does one that looks the same, which trades identities for it.
    /// A picture that lies there whole is solved, whichever lookalikes it is made of.
    Outcome apply(const Move& move);

    /// As docs/attempts.md has it.
    /// Whether it locks pieces, or begins with some locked. No attempt at another game does.
    [[nodiscard]] static bool usesLocks(const Attempt& attempt);
    [[nodiscard]] static MoveCode code(const Move& move);
    bool play(const MoveCode& move) override;
    /// The last 200 moves can be taken back, and fewer with more than 1,500 pieces.
    bool undo(int steps) override;
    void restart() override { dealAnew(); }
    [[nodiscard]] int longestLog() const override;

    [[nodiscard]] const Cut& cut() const { return m_cut; }
    /// The room that a loose piece needs beside others.
    [[nodiscard]] QSizeF spotSize() const { return m_deal.spot(); }
    [[nodiscard]] QRectF table() const { return m_tabletop.area(); }
    /// The place for the picture, in the middle of the table.
    [[nodiscard]] QRectF frame() const;
    /// The one moved last comes last. That is how they lie, where `PieceGroup::liesOver` does not decide.
    [[nodiscard]] const QList<PieceGroup>& groups() const { return m_tabletop.groups(); }
    [[nodiscard]] const PieceGroup& groupOf(int piece) const { return m_tabletop.groupOf(piece); }
    [[nodiscard]] QPointF centreOf(int piece) const { return m_tabletop.centreOf(piece); }
    /// The topmost piece whose outline holds the point, or `Cut::none`.
    [[nodiscard]] int pieceAt(QPointF point,
                              const std::function<bool(const PieceGroup&)>& counts = &PieceGroup::isOnTable) const
    {
        return m_tabletop.pieceAt(point, counts);
    }
    /// As much of the slide as keeps every group on the table.
    [[nodiscard]] QPointF allowed(const Slide& slide) const;
    /// A member of `piece`'s group, and a piece outside it that belongs beside that one. Only while not solved.
    [[nodiscard]] std::pair<int, int> openJoinOf(int piece) const { return m_tabletop.openJoinOf(piece); }

    [[nodiscard]] bool rotatesPieces() const { return m_rotatesPieces; }
    [[nodiscard]] bool isSolved() const override { return groups().size() == 1; }
    /// Sorting and turning begin a game too, though they are not moves.
    [[nodiscard]] bool isBegun() const override { return m_moves > 0 || !m_history.isEmpty(); }
    [[nodiscard]] int moves() const { return m_moves; }

    [[nodiscard]] Counts counts() const override;
    [[nodiscard]] QJsonObject save() const override;
    bool restore(const QJsonObject& saved) override;

private:
    Outcome make(const Slide& move);
    Outcome make(Turn move);
    Outcome make(const Lay& move);
    Outcome make(const Stow& move);
    Outcome make(const Lock& move);
    [[nodiscard]] bool areMovable(const QList<int>& pieces) const;
    [[nodiscard]] bool areLoose(const QList<int>& pieces) const;
    [[nodiscard]] bool isPiece(int piece) const { return piece >= 0 && piece < m_cut.count(); }
    void dealAnew();

    Cut m_cut;
    TableDeal m_deal;
    Tabletop m_tabletop;
    bool m_rotatesPieces;
    quint64 m_seed;
    int m_moves = 0;
    TableHistory m_history;
};

} // namespace puzzlewright
