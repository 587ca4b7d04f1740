#include "core/play/table_game.h"

#include "core/base/random.h"

#include <QtMath>

#include <algorithm>
#include <cmath>
#include <ranges>
#include <utility>

namespace puzzlewright {
namespace {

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

double slackOf(const Cut& cut)
{
    return std::min(cut.meanCellSize().width(), cut.meanCellSize().height()) * 0.05;
}

double marginOf(const Cut& cut)
{
    return 2 * (cut.overhang() * 0.7 + slackOf(cut));
}

QPointF limitedTo(const QRectF& table, const QRectF& bounds, QPointF by)
{
    return {std::max(std::min(by.x(), table.right() - bounds.right()), table.left() - bounds.left()),
            std::max(std::min(by.y(), table.bottom() - bounds.bottom()), table.top() - bounds.top())};
}

} // namespace

TableGame::TableGame(const Cut& cut, Lookalikes lookalikes, bool rotatesPieces, quint64 seed)
    : m_cut(cut)
    , m_lookalikes(std::move(lookalikes))
    , m_rotatesPieces(rotatesPieces)
    , m_seed(seed)
    , m_groupIndex(cut.count())
{
    dealAnew();
}

QSizeF TableGame::spotSize() const
{
    const QSizeF cell = m_cut.meanCellSize();
    return (m_rotatesPieces ? cell.expandedTo(cell.transposed()) : cell) + QSizeF(1, 1) * marginOf(m_cut);
}

void TableGame::dealAnew()
{
    const double slack = slackOf(m_cut);
    auto [dealt, spots] = scatter(m_cut.count(), spotSize(), m_cut.size());
    // The picture must fit whichever way up it is put together.
    const double side = m_rotatesPieces ? std::max(m_cut.size().width(), m_cut.size().height()) : 0;
    QRectF room(0, 0, side, side);
    room.moveCenter(dealt.center());
    // With room to sort in, also on an upright screen.
    const QSizeF needed = (dealt | room).size() + QSizeF(2, 2) * marginOf(m_cut);
    m_table.setSize({1.5 * needed.width(), std::max(1.5 * needed.height(), 1.2 * needed.width())});
    m_table.moveCenter(dealt.center());

    m_groups.clear();
    m_history.clear();
    m_moves = 0;
    Random random(m_seed);
    random.shuffle(spots);
    for (int piece = 0; piece < m_cut.count(); ++piece) {
        PieceGroup group{.pieces = {piece},
                         .turns = m_rotatesPieces ? random.below(m_cut.turnCount()) : 0,
                         .turnCount = m_cut.turnCount()};
        measure(group);
        const QPointF nudge{random.between(-slack, slack), random.between(-slack, slack)};
        group.put(group.cells.center(), spots[piece] + nudge);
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

int TableGame::pieceAt(QPointF point, const std::function<bool(const PieceGroup&)>& counts) const
{
    const double reach = m_cut.overhang();
    const QMarginsF tabs(reach, reach, reach, reach);
    for (const PieceGroup& group : std::views::reverse(m_groups)) {
        if (!(group.bounds() + tabs).contains(point) || !counts(group)) {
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
    TableHistory::Position before{m_groups, m_moves};
    const Outcome outcome =
        isSolved() ? Outcome::Refused : std::visit([this](const auto& chosen) { return make(chosen); }, move);
    const bool isMereTouch =
        std::holds_alternative<Slide>(move) && outcome == Outcome::Moved && m_moves == before.moves;
    if (outcome != Outcome::Refused && !isMereTouch) {
        m_history.push(std::move(before), std::clamp(300'000 / m_cut.count(), 1, 200));
    }
    return outcome;
}

bool TableGame::undo(int steps)
{
    if (m_history.isEmpty()) {
        return false;
    }
    const TableHistory::Position earlier = m_history.pop(steps);
    m_groups = earlier.groups;
    m_moves = earlier.moves;
    reindex();
    return true;
}

std::span<PieceGroup> TableGame::raise(const QList<int>& pieces)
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

bool TableGame::areLoose(const QList<int>& pieces) const
{
    return !pieces.isEmpty() &&
           std::ranges::all_of(pieces, [this](int piece) { return isPiece(piece) && groupOf(piece).isLoose(); });
}

TableGame::Outcome TableGame::make(const Slide& move)
{
    if (move.pieces.isEmpty() || !std::ranges::all_of(move.pieces, [&](int piece) { return isPiece(piece); }) ||
        !std::isfinite(move.by.manhattanLength())) {
        return Outcome::Refused;
    }
    const QPointF by = allowed(move);
    bool counts = by.manhattanLength() > 1.0 / 128; // Not what rounding leaves of a slide into the table's edge.
    const std::span<PieceGroup> moved = raise(move.pieces);
    for (PieceGroup& group : moved) {
        group.offset += by;
        counts = counts || !group.isOnTable();
        group.holder = -1;
    }
    m_moves += counts ? 1 : 0;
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
    group.turns = (group.turns + 1) % group.turnCount;
    group.put(m_cut.centreOf(move.piece), pivot);
    keepOnTable(group);
    return group.isOnTable() ? make(Slide{{move.piece}}) : Outcome::Moved;
}

TableGame::Outcome TableGame::make(const Lay& move)
{
    QList<int> pieces;
    for (const auto& [piece, centre] : move.places) {
        pieces << (std::isfinite(centre.manhattanLength()) ? piece : Cut::none);
    }
    if (!areLoose(pieces)) {
        return Outcome::Refused;
    }
    raise(pieces);
    for (const auto& [piece, centre] : move.places) {
        PieceGroup& group = m_groups[m_groupIndex[piece]];
        group.holder = -1;
        group.put(group.cells.center(), centre);
        keepOnTable(group);
    }
    return Outcome::Moved;
}

TableGame::Outcome TableGame::make(const Stow& move)
{
    if (move.holder < 0 || move.holder >= holderCount || !areLoose(move.pieces)) {
        return Outcome::Refused;
    }
    for (PieceGroup& group : raise(move.pieces)) {
        group.holder = move.holder;
    }
    return Outcome::Moved;
}

} // namespace puzzlewright
