#pragma once

#include "core/play/puzzle_game.h"

#include <QTransform>

#include <variant>

namespace puzzlewright {

/// Pieces that are joined, and so move as one.
struct PieceGroup {
    QList<int> pieces;
    int quarterTurns = 0;
    QPointF offset; ///< Where the picture's top left corner would lie on the table.
    QRectF cells;   ///< The bounds of the pieces' cells in the picture.

    [[nodiscard]] QTransform toTable() const;
    [[nodiscard]] QRectF bounds() const
    {
        return quarterTurns == 0 ? cells.translated(offset) : toTable().mapRect(cells);
    }
};

/// A jigsaw whose pieces lie loose on a table and snap to their neighbours. Lengths are the picture's pixels.
class TableGame : public PuzzleGame {
public:
    /// Moves the groups that hold these pieces, and lays them on top.
    struct Slide {
        QList<int> pieces;
        QPointF by;
    };
    /// A quarter turn clockwise of the piece's group, about that piece.
    struct Turn {
        int piece = 0;
    };
    /// Lays the loose ones among these pieces side by side, around a point of the table.
    struct Gather {
        QList<int> pieces;
        QPointF around;
    };
    using Move = std::variant<Slide, Turn, Gather>;

    enum class Outcome { Refused, Moved, Joined };

    /// The pieces lie shuffled around a clear middle, none hiding another.
    TableGame(const Cut& cut, Lookalikes lookalikes, bool rotatesPieces, quint64 seed);

    /// The only way to move. No group leaves the table. A single group that comes to rest next to its
    /// neighbours joins them; so does one that looks the same, which trades identities for it.
    /// A picture that lies there whole is solved, whichever lookalikes it is made of.
    Outcome apply(const Move& move);

    /// 0 for a slide or 2 to gather, x and y in 64ths of a pixel, and the pieces; or 1 for a turn, and the piece.
    [[nodiscard]] static MoveCode code(const Move& move);
    bool play(const MoveCode& move) override;
    void restart() override { dealAnew(); }
    [[nodiscard]] int longestLog() const override;

    [[nodiscard]] QRectF table() const { return m_table; }
    /// From the bottom up.
    [[nodiscard]] const QList<PieceGroup>& groups() const { return m_groups; }
    [[nodiscard]] const PieceGroup& groupOf(int piece) const { return m_groups[m_groupIndex[piece]]; }
    [[nodiscard]] QPointF centreOf(int piece) const;
    /// The topmost piece whose outline holds the point, or `Cut::none`.
    [[nodiscard]] int pieceAt(QPointF point) const;
    /// As much of the slide as keeps every group on the table.
    [[nodiscard]] QPointF allowed(const Slide& slide) const;
    /// A member of `piece`'s group, and a piece outside it that belongs beside that one. Only while not solved.
    [[nodiscard]] std::pair<int, int> openJoinOf(int piece) const;

    [[nodiscard]] bool rotatesPieces() const { return m_rotatesPieces; }
    [[nodiscard]] bool isSolved() const override { return m_groups.size() == 1; }
    [[nodiscard]] int moves() const { return m_moves; }

    [[nodiscard]] Counts counts() const override;
    [[nodiscard]] QJsonObject save() const override;
    bool restore(const QJsonObject& saved) override;

private:
    Outcome make(const Slide& move);
    Outcome make(Turn move);
    Outcome make(const Gather& move);
    [[nodiscard]] bool isPiece(int piece) const { return piece >= 0 && piece < m_cut.count(); }
    void dealAnew();
    void keepOnTable(PieceGroup& group) const;
    void measure(PieceGroup& group) const;
    void reindex();

    /// Joins the top group to all that it fits.
    Outcome snap();
    bool joinTopTo(int other);
    bool joinIfWhole();
    [[nodiscard]] double joiningReach() const;
    /// The piece that lies so far from this one in the picture, or `Cut::none`.
    [[nodiscard]] int shifted(int piece, QPointF by) const { return m_cut.pieceAt(m_cut.centreOf(piece) + by); }
    /// The exact way to the pieces whose parts a group can play, where it lies so far off its own place.
    [[nodiscard]] std::optional<QPointF> shiftToStandIn(int group, QPointF apart, int beside) const;
    void standIn(int group, QPointF shift);

    Cut m_cut;
    Lookalikes m_lookalikes;
    bool m_rotatesPieces;
    quint64 m_seed;
    QRectF m_table;
    QList<PieceGroup> m_groups;
    QList<int> m_groupIndex; ///< By piece.
    int m_moves = 0;
};

} // namespace puzzlewright
