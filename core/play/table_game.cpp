#include "core/play/table_game.h"

#include "core/base/random.h"

#include <QtMath>

#include <algorithm>
#include <cmath>
#include <ranges>
#include <utility>

namespace puzzlewright {
namespace {

/// How near a neighbour must come, as a share of a cell's shorter side.
constexpr double snapReach = 0.25;

struct Scatter {
    QRectF table;
    QList<QPointF> spots;
};

/// The smallest table, about as wide as a screen, with `count` spots around a clear middle.
Scatter scatter(int count, QSizeF spot, QSizeF middle)
{
    constexpr double screenAspect = 1.7;
    const double area = count * spot.width() * spot.height() + middle.width() * middle.height();
    for (double height = std::max(std::sqrt(area / screenAspect), middle.height());; height *= 1.02) {
        const int rows = static_cast<int>(std::ceil(height / spot.height()));
        const int columns = static_cast<int>(std::ceil(std::max(height * screenAspect, middle.width()) / spot.width()));
        Scatter result{{0, 0, columns * spot.width(), rows * spot.height()}};
        QRectF clear(QPointF(), middle + spot * 0.7);
        clear.moveCenter(result.table.center());
        for (int index = 0; index < rows * columns; ++index) {
            const int row = index / columns;
            const QPointF centre((index % columns + 0.5) * spot.width(), (row + 0.5) * spot.height());
            if (!clear.contains(centre)) {
                result.spots.append(centre);
            }
        }
        if (result.spots.size() >= count) {
            return result;
        }
    }
}

/// The room that a loose piece needs beside others.
QSizeF spotFor(const Cut& cut, bool mayBeTurned, double margin)
{
    const QSizeF cell = cut.meanCellSize();
    return (mayBeTurned ? cell.expandedTo(cell.transposed()) : cell) + QSizeF(margin, margin);
}

void putCentre(PieceGroup& group, QPointF inPicture, QPointF onTable)
{
    group.offset += onTable - group.toTable().map(inPicture);
}

QPointF limitedTo(const QRectF& table, const QRectF& bounds, QPointF by)
{
    return {std::max(std::min(by.x(), table.right() - bounds.right()), table.left() - bounds.left()),
            std::max(std::min(by.y(), table.bottom() - bounds.bottom()), table.top() - bounds.top())};
}

} // namespace

QTransform PieceGroup::toTable() const
{
    static constexpr std::array cosines{1.0, 0.0, -1.0, 0.0};
    const double cosine = cosines[quarterTurns];
    const double sine = cosines[(quarterTurns + 3) % 4];
    return {cosine, sine, -sine, cosine, offset.x(), offset.y()};
}

TableGame::TableGame(const Cut& cut, Lookalikes lookalikes, bool rotatesPieces, quint64 seed)
    : m_cut(cut)
    , m_lookalikes(std::move(lookalikes))
    , m_rotatesPieces(rotatesPieces)
    , m_seed(seed)
    , m_groupIndex(cut.count())
{
    dealAnew();
}

void TableGame::dealAnew()
{
    const QSizeF cell = m_cut.meanCellSize();
    const double slack = std::min(cell.width(), cell.height()) * 0.05;
    const double margin = 2 * (m_cut.overhang() * 0.7 + slack);
    auto [table, spots] = scatter(m_cut.count(), spotFor(m_cut, m_rotatesPieces, margin), m_cut.size());
    // The picture must fit whichever way up it is put together.
    const double side = m_rotatesPieces ? std::max(m_cut.size().width(), m_cut.size().height()) : 0;
    QRectF room(0, 0, side, side);
    room.moveCenter(table.center());
    m_table = (table | room).adjusted(-margin, -margin, margin, margin);

    m_groups.clear();
    m_moves = 0;
    Random random(m_seed);
    random.shuffle(spots);
    for (int piece = 0; piece < m_cut.count(); ++piece) {
        PieceGroup group{.pieces = {piece}, .quarterTurns = m_rotatesPieces ? random.below(4) : 0};
        measure(group);
        const QPointF nudge{random.between(-slack, slack), random.between(-slack, slack)};
        putCentre(group, group.cells.center(), spots[piece] + nudge);
        m_groups.append(group);
    }
    random.shuffle(m_groups);
    reindex();
}

void TableGame::measure(PieceGroup& group) const
{
    group.cells = {};
    for (const int piece : std::as_const(group.pieces)) {
        group.cells |= m_cut.cell(piece);
    }
}

void TableGame::reindex()
{
    for (int index = 0; index < m_groups.size(); ++index) {
        for (const int piece : m_groups.at(index).pieces) {
            m_groupIndex[piece] = index;
        }
    }
}

void TableGame::keepOnTable(PieceGroup& group) const
{
    group.offset += limitedTo(m_table, group.bounds(), {});
}

QPointF TableGame::centreOf(int piece) const
{
    return groupOf(piece).toTable().map(m_cut.centreOf(piece));
}

int TableGame::pieceAt(QPointF point) const
{
    const double reach = m_cut.overhang();
    const QMarginsF tabs(reach, reach, reach, reach);
    for (const PieceGroup& group : std::views::reverse(m_groups)) {
        if (!(group.bounds() + tabs).contains(point)) {
            continue;
        }
        const QPointF inPicture = group.toTable().inverted().map(point);
        for (const int piece : group.pieces) {
            if ((QRectF(m_cut.cell(piece)) + tabs).contains(inPicture) &&
                m_cut.polygon(piece).containsPoint(inPicture, Qt::OddEvenFill)) {
                return piece;
            }
        }
    }
    return Cut::none;
}

QPointF TableGame::allowed(const Slide& slide) const
{
    QRectF bounds;
    for (const int piece : slide.pieces) {
        bounds |= groupOf(piece).bounds();
    }
    return limitedTo(m_table, bounds, slide.by);
}

std::pair<int, int> TableGame::openJoinOf(int piece) const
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

TableGame::Outcome TableGame::apply(const Move& move)
{
    return isSolved() ? Outcome::Refused : std::visit([this](const auto& chosen) { return make(chosen); }, move);
}

TableGame::Outcome TableGame::make(const Slide& move)
{
    if (move.pieces.isEmpty() || !std::ranges::all_of(move.pieces, [&](int piece) { return isPiece(piece); }) ||
        !std::isfinite(move.by.manhattanLength())) {
        return Outcome::Refused;
    }
    const QPointF by = allowed(move);
    QList<bool> moves(m_groups.size());
    for (const int piece : move.pieces) {
        moves[m_groupIndex[piece]] = true;
    }
    const auto moved = std::ranges::stable_partition(
        m_groups, [&](const PieceGroup& group) { return !moves[m_groupIndex[group.pieces.first()]]; });
    for (PieceGroup& group : moved) {
        group.offset += by;
    }
    reindex();
    m_moves += by.isNull() ? 0 : 1;
    // Several groups at once are being sorted, not fitted.
    return moved.size() == 1 ? snap() : Outcome::Moved;
}

TableGame::Outcome TableGame::make(Turn move)
{
    if (!m_rotatesPieces || !isPiece(move.piece)) {
        return Outcome::Refused;
    }
    const QPointF pivot = centreOf(move.piece);
    PieceGroup& group = m_groups[m_groupIndex[move.piece]];
    group.quarterTurns = (group.quarterTurns + 1) % 4;
    putCentre(group, m_cut.centreOf(move.piece), pivot);
    keepOnTable(group);
    return make(Slide{{move.piece}});
}

TableGame::Outcome TableGame::make(const Gather& move)
{
    QList<int> loose = move.pieces;
    loose.removeIf([this](int piece) { return !isPiece(piece) || groupOf(piece).pieces.size() > 1; });
    if (loose.isEmpty() || !std::isfinite(move.around.manhattanLength())) {
        return Outcome::Refused;
    }
    const QSizeF spot = spotFor(m_cut, m_rotatesPieces, 1.4 * m_cut.overhang() + joiningReach() / 2);
    const auto count = static_cast<double>(loose.size());
    const double fitting = std::sqrt(count * m_table.width() * spot.height() / (m_table.height() * spot.width()));
    const int columns = static_cast<int>(std::ceil(std::min(fitting, count)));
    QRectF block(0, 0, columns * spot.width(), std::ceil(count / columns) * spot.height());
    block.moveCenter(move.around);
    block.translate(limitedTo(m_table, block, {}));
    for (int index = 0; index < loose.size(); ++index) {
        PieceGroup& group = m_groups[m_groupIndex[loose[index]]];
        const int row = index / columns;
        putCentre(group, group.cells.center(),
                  block.topLeft() + QPointF((index % columns + 0.5) * spot.width(), (row + 0.5) * spot.height()));
        keepOnTable(group);
    }
    ++m_moves;
    return make(Slide{loose});
}

double TableGame::joiningReach() const
{
    return snapReach * std::min(m_cut.meanCellSize().width(), m_cut.meanCellSize().height());
}

TableGame::Outcome TableGame::snap()
{
    Outcome outcome = Outcome::Moved;
    // A join moves and grows the group, so those already passed over get another look.
    for (int other = 0; other < m_groups.size() - 1;) {
        if (joinTopTo(other)) {
            outcome = Outcome::Joined;
            other = 0;
        } else {
            ++other;
        }
    }
    return !isSolved() && joinIfWhole() ? Outcome::Joined : outcome;
}

/// Groups of lookalikes may each hold pieces that the other needs, and then no two of them can join.
bool TableGame::joinIfWhole()
{
    const double reach = joiningReach();
    PieceGroup whole{.quarterTurns = m_groups.last().quarterTurns, .cells = {QPointF(), m_cut.size()}};
    const QSizeF room = whole.bounds().size() + QSizeF(2 * reach, 2 * reach);
    QRectF covered;
    for (const PieceGroup& group : std::as_const(m_groups)) {
        covered |= group.bounds();
        if (group.quarterTurns != whole.quarterTurns || covered.size().expandedTo(room) != room) {
            return false;
        }
    }
    putCentre(whole, whole.cells.center(), covered.center());
    const QTransform toPicture = whole.toTable().inverted();
    QList<bool> isFilled(m_cut.count());
    for (int piece = 0; piece < m_cut.count(); ++piece) {
        const QPointF at = toPicture.map(centreOf(piece));
        const int role = m_cut.pieceAt(at);
        if (role == Cut::none || std::exchange(isFilled[role], true) || !m_lookalikes.areAlike(piece, role) ||
            QLineF(at, m_cut.centreOf(role)).length() > reach) {
            return false;
        }
        whole.pieces << role;
    }
    keepOnTable(whole);
    m_groups = {whole};
    reindex();
    return true;
}

bool TableGame::joinTopTo(int other)
{
    const int top = static_cast<int>(m_groups.size()) - 1;
    const double reach = joiningReach();
    const PieceGroup& resting = m_groups.at(other);
    PieceGroup moved = m_groups.at(top);
    if (!(moved.bounds() + QMarginsF(reach, reach, reach, reach)).intersects(resting.bounds())) {
        return false;
    }
    if (moved.quarterTurns != resting.quarterTurns) {
        const int difference = (moved.quarterTurns - resting.quarterTurns + 4) % 4;
        if (moved.pieces.size() > 1 || !m_lookalikes.looksUpright(moved.pieces.first(), difference)) {
            return false;
        }
        const QPointF centre = moved.bounds().center();
        moved.quarterTurns = resting.quarterTurns;
        putCentre(moved, moved.cells.center(), centre);
    }

    // How far the moved group lies off its true place beside the resting one.
    const QPointF apart = resting.toTable().inverted().map(moved.offset);
    const bool isTurnedAlike = m_groups.at(top).quarterTurns == resting.quarterTurns;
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
    joined.pieces += m_groups.at(anchor == top ? other : top).pieces;
    measure(joined);
    keepOnTable(joined);
    m_groups.last() = joined;
    m_groups.removeAt(other);
    reindex();
    return true;
}

std::optional<QPointF> TableGame::shiftToStandIn(int group, QPointF apart, int beside) const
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

void TableGame::standIn(int group, QPointF shift)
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
            putCentre(loose, loose.cells.center(), centre);
            keepOnTable(loose);
        }
        piece = role;
    }
}

} // namespace puzzlewright
