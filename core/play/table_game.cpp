#include "core/play/table_game.h"

#include "core/base/random.h"
#include "core/play/saved_numbers.h"

#include <QtMath>

#include <algorithm>
#include <cmath>
#include <utility>

namespace puzzlewright {
namespace {

// Whole numbers replay alike everywhere, and this fraction of a pixel is too small to see at any zoom.
constexpr double codedPixel = 64;

enum TableOperation { SlideOperation = 0, TurnOperation = 1, LayOperation = 3, StowOperation = 4, LockOperation = 5 };

MoveCode coded(QPointF point)
{
    const QPoint whole = (point * codedPixel).toPoint();
    return {whole.x(), whole.y()};
}

} // namespace

TableGame::TableGame(const Cut& cut, Lookalikes lookalikes, bool rotatesPieces, quint64 seed, const QList<QSize>& rooms)
    : m_cut(cut)
    , m_deal(cut, rotatesPieces, rooms)
    , m_tabletop(cut, std::move(lookalikes))
    , m_rotatesPieces(rotatesPieces)
    , m_seed(seed)
{
    dealAnew();
}

QRectF TableGame::frame() const
{
    QRectF middle(QPointF(), m_cut.size());
    middle.moveCenter(table().center());
    return middle;
}

void TableGame::dealAnew()
{
    const double slack = m_deal.slack();
    Random random(m_seed);
    const auto [dealt, centres] = m_deal.seated(random);
    // The picture must fit whichever way up it is put together.
    const double side = m_rotatesPieces ? std::max(m_cut.size().width(), m_cut.size().height()) : 0;
    QRectF room(0, 0, side, side);
    room.moveCenter(dealt.center());
    // With room to sort in, also on an upright screen.
    const QSizeF needed = (dealt | room).size() + QSizeF(2, 2) * m_deal.margin();
    QRectF area(0, 0, 1.5 * needed.width(), std::max(1.5 * needed.height(), 1.2 * needed.width()));
    area.moveCenter(dealt.center());
    m_tabletop.setArea(area);

    QList<PieceGroup> groups;
    m_history.clear();
    m_moves = 0;
    for (int piece = 0; piece < m_cut.count(); ++piece) {
        PieceGroup group{.pieces = {piece},
                         .turns = m_rotatesPieces ? random.below(m_cut.turnCount()) : 0,
                         .turnCount = m_cut.turnCount()};
        m_tabletop.measure(group);
        const QPointF nudge{random.between(-slack, slack), random.between(-slack, slack)};
        group.put(group.cells.center(), centres[piece] + nudge);
        groups.append(group);
    }
    random.shuffle(groups);
    m_tabletop.setGroups(groups);
}

QPointF TableGame::allowed(const Slide& slide) const
{
    QRectF bounds;
    for (const int piece : slide.pieces) {
        bounds |= groupOf(piece).bounds();
    }
    return m_tabletop.allowed(bounds, slide.by);
}

TableGame::Outcome TableGame::apply(const Move& move)
{
    TableHistory::Position before{groups(), m_moves};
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
    m_tabletop.setGroups(earlier.groups);
    m_moves = earlier.moves;
    return true;
}

bool TableGame::areMovable(const QList<int>& pieces) const
{
    return !pieces.isEmpty() &&
           std::ranges::all_of(pieces, [this](int piece) { return isPiece(piece) && !groupOf(piece).isLocked; });
}

bool TableGame::areLoose(const QList<int>& pieces) const
{
    return areMovable(pieces) && std::ranges::all_of(pieces, [this](int piece) { return groupOf(piece).isLoose(); });
}

TableGame::Outcome TableGame::make(const Slide& move)
{
    if (!areMovable(move.pieces) || !std::isfinite(move.by.manhattanLength())) {
        return Outcome::Refused;
    }
    const QPointF by = allowed(move);
    bool counts = by.manhattanLength() > 1.0 / 128; // Not what rounding leaves of a slide into the table's edge.
    const std::span<PieceGroup> moved = m_tabletop.raise(move.pieces);
    for (PieceGroup& group : moved) {
        group.offset += by;
        counts = counts || !group.isOnTable();
        group.holder = -1;
    }
    m_moves += counts ? 1 : 0;
    // Several groups at once are being sorted, not fitted.
    return moved.size() == 1 && m_tabletop.snap() ? Outcome::Joined : Outcome::Moved;
}

TableGame::Outcome TableGame::make(Turn move)
{
    if (!m_rotatesPieces || !areMovable({move.piece})) {
        return Outcome::Refused;
    }
    const QPointF pivot = centreOf(move.piece);
    PieceGroup& group = m_tabletop.groupToMove(move.piece);
    group.turns = (group.turns + 1) % group.turnCount;
    group.put(m_cut.centreOf(move.piece), pivot);
    m_tabletop.keepOnTable(group);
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
    m_tabletop.raise(pieces);
    for (const auto& [piece, centre] : move.places) {
        PieceGroup& group = m_tabletop.groupToMove(piece);
        group.holder = -1;
        group.put(group.cells.center(), centre);
        m_tabletop.keepOnTable(group);
    }
    return Outcome::Moved;
}

TableGame::Outcome TableGame::make(const Stow& move)
{
    if (move.holder < 0 || move.holder >= holderCount || !areLoose(move.pieces)) {
        return Outcome::Refused;
    }
    for (PieceGroup& group : m_tabletop.raise(move.pieces)) {
        group.holder = move.holder;
    }
    return Outcome::Moved;
}

TableGame::Outcome TableGame::make(const Lock& move)
{
    const auto changes = [&](int piece) {
        return isPiece(piece) && groupOf(piece).isOnTable() && groupOf(piece).isLocked != move.isLocked;
    };
    if (move.pieces.isEmpty() || !std::ranges::all_of(move.pieces, changes)) {
        return Outcome::Refused;
    }
    for (const int piece : move.pieces) {
        m_tabletop.groupToMove(piece).isLocked = move.isLocked;
    }
    return Outcome::Moved;
}

bool TableGame::usesLocks(const Attempt& attempt)
{
    const auto locks = [](const Event& event) { // The other games' moves are shorter, or have smaller numbers.
        return event.type == Event::Type::Move && event.values.size() > 2 && event.values.first() == LockOperation;
    };
    const QJsonArray groups = attempt.from ? attempt.from->position.value("groups").toArray() : QJsonArray();
    return std::ranges::any_of(attempt.events, locks) ||
           std::any_of(groups.begin(), groups.end(), [](const QJsonValue& group) { return group[5].toBool(); });
}

MoveCode TableGame::code(const Move& move)
{
    if (const auto* lock = std::get_if<Lock>(&move)) {
        return MoveCode{LockOperation, lock->isLocked ? 1 : 0} + lock->pieces;
    }
    if (const auto* slide = std::get_if<Slide>(&move)) {
        return MoveCode{SlideOperation} + coded(slide->by) + slide->pieces;
    }
    if (const auto* stow = std::get_if<Stow>(&move)) {
        return MoveCode{StowOperation, stow->holder} + stow->pieces;
    }
    if (const auto* lay = std::get_if<Lay>(&move)) {
        MoveCode code{LayOperation};
        for (const auto& [piece, centre] : lay->places) {
            code << piece << coded(centre);
        }
        return code;
    }
    return {TurnOperation, std::get<Turn>(move).piece};
}

bool TableGame::play(const MoveCode& move)
{
    const auto pointAt = [&move](qsizetype index) {
        return QPointF(move.value(index), move.value(index + 1)) / codedPixel;
    };
    switch (move.value(0, -1)) {
    case SlideOperation:
        return apply(Slide{move.mid(3), pointAt(1)}) != Outcome::Refused;
    case TurnOperation:
        return move.size() == 2 && apply(Turn{move[1]}) != Outcome::Refused;
    case LayOperation: {
        Lay lay;
        for (qsizetype index = 1; index < move.size(); index += 3) {
            lay.places.append({move[index], pointAt(index + 1)});
        }
        return move.size() % 3 == 1 && apply(lay) != Outcome::Refused;
    }
    case StowOperation:
        return apply(Stow{move.mid(2), move.value(1)}) != Outcome::Refused;
    case LockOperation:
        return (move.value(1) == 0 || move.value(1) == 1) &&
               apply(Lock{move.mid(2), move.value(1) == 1}) != Outcome::Refused;
    default:
        return false;
    }
}

int TableGame::longestLog() const
{
    constexpr int piecesToLookAt = 10'000'000; // Each move looks at them all.
    return std::min(limits::eventsInAttempt, piecesToLookAt / m_cut.count());
}

Counts TableGame::counts() const
{
    // Each join brings the puzzle one piece nearer its end, and the first brings two.
    const int joins = m_cut.count() - static_cast<int>(groups().size());
    return {.moves = m_moves, .done = joins == 0 ? 0 : joins + 1, .total = m_cut.count()};
}

QJsonObject TableGame::save() const
{
    QJsonArray groups;
    for (const PieceGroup& group : m_tabletop.groups()) {
        QJsonArray fields{group.offset.x(), group.offset.y(), group.turns, numbersToJson(group.pieces)};
        if (!group.isOnTable() || group.isLocked) {
            fields.append(group.holder);
        }
        if (group.isLocked) {
            fields.append(true);
        }
        groups.append(fields);
    }
    return {{"groups", groups}, {"moves", m_moves}};
}

bool TableGame::restore(const QJsonObject& saved)
{
    QList<PieceGroup> groups;
    QList<int> seen;
    for (const auto& item : saved["groups"].toArray()) {
        const QJsonArray fields = item.toArray();
        const auto pieces = numbersBelow(m_cut.count(), fields.at(3));
        const int turns = fields.at(2).toInt(-1);
        if (!pieces || pieces->isEmpty() || turns < 0 || turns >= (m_rotatesPieces ? m_cut.turnCount() : 1)) {
            return false;
        }
        groups.append({*pieces, turns, {fields.at(0).toDouble(), fields.at(1).toDouble()}});
        groups.last().holder = pieces->size() == 1 ? std::clamp(fields.at(4).toInt(-1), -1, holderCount - 1) : -1;
        groups.last().isLocked = groups.last().isOnTable() && fields.at(5).toBool();
        groups.last().turnCount = m_cut.turnCount();
        m_tabletop.measure(groups.last());
        m_tabletop.keepOnTable(groups.last());
        seen += *pieces;
    }
    std::ranges::sort(seen);
    if (seen.size() != m_cut.count() || std::ranges::adjacent_find(seen) != seen.end()) {
        return false;
    }
    m_tabletop.setGroups(groups);
    m_history.clear();
    m_moves = countIn(saved["moves"]);
    return true;
}

} // namespace puzzlewright
