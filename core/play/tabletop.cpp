#include "core/play/tabletop.h"

#include <algorithm>
#include <ranges>
#include <utility>

namespace puzzlewright {

Tabletop::Tabletop(const Cut& cut, Lookalikes lookalikes)
    : m_cut(cut)
    , m_lookalikes(std::move(lookalikes))
    , m_groupIndex(cut.count())
{
}

void Tabletop::setGroups(QList<PieceGroup> groups)
{
    m_groups = std::move(groups);
    reindex();
}

QPointF Tabletop::allowed(const QRectF& bounds, QPointF by) const
{
    return {std::max(std::min(by.x(), m_area.right() - bounds.right()), m_area.left() - bounds.left()),
            std::max(std::min(by.y(), m_area.bottom() - bounds.bottom()), m_area.top() - bounds.top())};
}

void Tabletop::measure(PieceGroup& group) const
{
    group.cells = {};
    for (const int piece : std::as_const(group.pieces)) {
        group.cells |= m_cut.cell(piece);
    }
}

void Tabletop::reindex()
{
    for (int index = 0; index < m_groups.size(); ++index) {
        for (const int piece : m_groups.at(index).pieces) {
            m_groupIndex[piece] = index;
        }
    }
}

void Tabletop::keepOnTable(PieceGroup& group) const
{
    group.offset += allowed(group.bounds(), {});
}

QPointF Tabletop::centreOf(int piece) const
{
    return groupOf(piece).toTable().map(m_cut.centreOf(piece));
}

int Tabletop::pieceAt(QPointF point, const std::function<bool(const PieceGroup&)>& counts) const
{
    const double reach = m_cut.overhang();
    const QMarginsF tabs(reach, reach, reach, reach);
    int found = Cut::none;
    for (const PieceGroup& group : std::views::reverse(m_groups)) {
        if ((found != Cut::none && !group.liesOver(groupOf(found))) || !(group.bounds() + tabs).contains(point) ||
            !counts(group)) {
            continue;
        }
        const QPointF inPicture = group.toTable().inverted().map(point);
        for (const int piece : group.pieces) {
            if ((QRectF(m_cut.cell(piece)) + tabs).contains(inPicture) &&
                m_cut.polygon(piece).containsPoint(inPicture, Qt::OddEvenFill)) {
                found = piece;
                break;
            }
        }
    }
    return found;
}

std::pair<int, int> Tabletop::openJoinOf(int piece) const
{
    for (const int member : QList{piece} + groupOf(piece).pieces) {
        for (const int neighbour : m_cut.neighbours(member)) {
            if (m_groupIndex[neighbour] != m_groupIndex[piece]) {
                return {member, neighbour};
            }
        }
    }
    return {piece, piece};
}

std::span<PieceGroup> Tabletop::raise(const QList<int>& pieces)
{
    QList<bool> rises(m_groups.size());
    for (const int piece : pieces) {
        rises[m_groupIndex[piece]] = true;
    }
    const auto raised = std::ranges::stable_partition(
        m_groups, [&](const PieceGroup& group) { return !rises[m_groupIndex[group.pieces.first()]]; });
    reindex();
    return std::span(m_groups.data(), m_groups.size()).last(raised.size());
}

double Tabletop::joiningReach() const
{
    constexpr double shareOfCell = 0.25;
    return shareOfCell * std::min(m_cut.meanCellSize().width(), m_cut.meanCellSize().height());
}

bool Tabletop::snap()
{
    bool hasJoined = false;
    // A join moves and grows the group, so those already passed over get another look.
    for (int other = 0; other < m_groups.size() - 1;) {
        if (joinTopTo(other)) {
            hasJoined = true;
            other = 0;
        } else {
            ++other;
        }
    }
    return (m_groups.size() > 1 && joinIfWhole()) || hasJoined;
}

/// Groups of lookalikes may each hold pieces that the other needs, and then no two of them can join.
bool Tabletop::joinIfWhole()
{
    const double reach = joiningReach();
    PieceGroup whole{
        .turns = m_groups.last().turns, .cells = {QPointF(), m_cut.size()}, .turnCount = m_cut.turnCount()};
    const QSizeF room = whole.bounds().size() + QSizeF(2 * reach, 2 * reach);
    QRectF covered;
    for (const PieceGroup& group : std::as_const(m_groups)) {
        covered |= group.bounds();
        if (group.turns != whole.turns || !group.isOnTable() || covered.size().expandedTo(room) != room) {
            return false;
        }
    }
    whole.put(whole.cells.center(), covered.center());
    const QTransform toPicture = whole.toTable().inverted();
    QList<bool> isFilled(m_cut.count());
    for (int piece = 0; piece < m_cut.count(); ++piece) {
        const QPointF at = toPicture.map(centreOf(piece));
        const int role = m_cut.pieceAt(at);
        if (role == Cut::none || isFilled[role] || !m_lookalikes.areAlike(piece, role) ||
            QLineF(at, m_cut.centreOf(role)).length() > reach) {
            return false;
        }
        isFilled[role] = true;
        whole.pieces << role;
    }
    keepOnTable(whole);
    setGroups({whole});
    return true;
}

bool Tabletop::joinTopTo(int other)
{
    const int top = static_cast<int>(m_groups.size()) - 1;
    const double reach = joiningReach();
    const PieceGroup& resting = m_groups.at(other);
    PieceGroup moved = m_groups.at(top);
    if (!resting.isOnTable() ||
        !(moved.bounds() + QMarginsF(reach, reach, reach, reach)).intersects(resting.bounds())) {
        return false;
    }
    if (moved.turns != resting.turns) {
        const int difference = (moved.turns - resting.turns + moved.turnCount) % moved.turnCount;
        if (moved.pieces.size() > 1 || !m_lookalikes.looksUpright(moved.pieces.first(), difference)) {
            return false;
        }
        const QPointF centre = moved.bounds().center();
        moved.turns = resting.turns;
        moved.put(moved.cells.center(), centre);
    }

    // How far the moved group lies off its true place beside the resting one.
    const QPointF apart = resting.toTable().inverted().map(moved.offset);
    const bool isTurnedAlike = m_groups.at(top).turns == resting.turns;
    int anchor = other;
    if (const auto shift = shiftToStandIn(top, apart, other)) {
        standIn(top, *shift);
        // The larger group stays where it is, unless only it is in its true place.
        if (shift->isNull() && moved.pieces.size() > m_groups.at(other).pieces.size()) {
            anchor = top;
        }
    } else if (const auto back = isTurnedAlike ? shiftToStandIn(other, -apart, top) : std::nullopt) {
        standIn(other, *back);
        anchor = top;
    } else {
        return false;
    }

    PieceGroup joined = m_groups.at(anchor);
    PieceGroup follower = m_groups.at(anchor == top ? other : top);
    if (follower.isLocked && !joined.isLocked) { // Whatever their sizes, it is the locked group that stays.
        const QPointF centre = follower.bounds().center();
        measure(follower);
        joined.put(follower.cells.center(), centre);
        joined.isLocked = true;
    }
    joined.pieces += follower.pieces;
    measure(joined);
    keepOnTable(joined);
    m_groups.last() = joined;
    m_groups.removeAt(other);
    reindex();
    return true;
}

std::optional<QPointF> Tabletop::shiftToStandIn(int group, QPointF apart, int beside) const
{
    const int first = m_groups[group].pieces.first();
    const int firstRole = shifted(first, apart);
    if (firstRole == Cut::none) {
        return std::nullopt;
    }
    const QPointF shift = m_cut.centreOf(firstRole) - m_cut.centreOf(first);
    if (QLineF(apart, shift).length() > joiningReach()) {
        return std::nullopt;
    }
    bool touches = false;
    for (const int piece : m_groups[group].pieces) {
        const int role = shifted(piece, shift);
        if (role == Cut::none || !m_lookalikes.areAlike(piece, role)) {
            return std::nullopt;
        }
        // The piece that it replaces must be free to take over another's part.
        const int holder = m_groupIndex[role];
        if (holder == beside || (holder != group && m_groups[holder].pieces.size() > 1)) {
            return std::nullopt;
        }
        touches = touches || std::ranges::any_of(m_cut.neighbours(role),
                                                 [&](int neighbour) { return m_groupIndex[neighbour] == beside; });
    }
    return touches ? std::optional(shift) : std::nullopt;
}

void Tabletop::standIn(int group, QPointF shift)
{
    for (int& piece : m_groups[group].pieces) {
        const int role = shifted(piece, shift);
        if (m_groupIndex[role] != group) {
            // The loose piece becomes the lookalike that is left over at the far end of this chain.
            int spare = piece;
            while (m_groupIndex.value(shifted(spare, -shift), Cut::none) == group) {
                spare = shifted(spare, -shift);
            }
            PieceGroup& loose = m_groups[m_groupIndex[role]];
            const QPointF centre = loose.bounds().center();
            loose.pieces = {spare};
            measure(loose);
            loose.put(loose.cells.center(), centre);
            keepOnTable(loose);
        }
        piece = role;
    }
}

} // namespace puzzlewright
