#pragma once

#include "core/cut/cut.h"
#include "core/cut/lookalikes.h"
#include "core/play/piece_group.h"

#include <functional>
#include <optional>
#include <span>

namespace puzzlewright {

/// Where the pieces of a jigsaw lie on a table, and how they join. Lengths are the picture's pixels.
class Tabletop {
public:
    Tabletop(const Cut& cut, Lookalikes lookalikes);

    [[nodiscard]] QRectF area() const { return m_area; }
    void setArea(const QRectF& area) { m_area = area; }
    /// The one moved last comes last. That is how they lie, where `PieceGroup::liesOver` does not decide.
    [[nodiscard]] const QList<PieceGroup>& groups() const { return m_groups; }
    /// Each piece must be in one of them.
    void setGroups(QList<PieceGroup> groups);

    [[nodiscard]] const PieceGroup& groupOf(int piece) const { return m_groups[m_groupIndex[piece]]; }
    [[nodiscard]] QPointF centreOf(int piece) const;
    /// The topmost piece whose outline holds the point, of the groups that `counts` accepts; or `Cut::none`.
    [[nodiscard]] int pieceAt(QPointF point, const std::function<bool(const PieceGroup&)>& counts) const;
    /// A member of `piece`'s group, and a piece outside it that belongs beside that one.
    [[nodiscard]] std::pair<int, int> openJoinOf(int piece) const;
    /// As much of a displacement as keeps `bounds` on the table.
    [[nodiscard]] QPointF allowed(const QRectF& bounds, QPointF by) const;
    /// Sets the group's `cells` from its pieces.
    void measure(PieceGroup& group) const;
    void keepOnTable(PieceGroup& group) const;

    /// The caller may move or turn it, but not change its pieces.
    [[nodiscard]] PieceGroup& groupToMove(int piece) { return m_groups[m_groupIndex[piece]]; }
    /// Lays the groups of these pieces on top, and gives them to be moved.
    std::span<PieceGroup> raise(const QList<int>& pieces);
    /// Joins the top group to all that it fits. False if there is none.
    bool snap();

private:
    void reindex();
    bool joinTopTo(int other);
    bool joinIfWhole();
    [[nodiscard]] double joiningReach() const;
    /// The piece that lies `by` away from this one in the picture, or `Cut::none`.
    [[nodiscard]] int shifted(int piece, QPointF by) const { return m_cut.pieceAt(m_cut.centreOf(piece) + by); }
    /// If a group that lies `apart` from its own place looks like the pieces that belong there, the exact way to them.
    [[nodiscard]] std::optional<QPointF> shiftToStandIn(int group, QPointF apart, int beside) const;
    void standIn(int group, QPointF shift);

    Cut m_cut;
    Lookalikes m_lookalikes;
    QRectF m_area;
    QList<PieceGroup> m_groups;
    QList<int> m_groupIndex; ///< By piece.
};

} // namespace puzzlewright
