#include "core/play/table_history.h"

#include <algorithm>
#include <utility>

namespace puzzlewright {
namespace {

/// Qt compares points loosely, and a replay must be exact.
bool lieAlike(const PieceGroup& first, const PieceGroup& second)
{
    return first.offset.x() == second.offset.x() && first.offset.y() == second.offset.y() &&
           first.turns == second.turns && first.holder == second.holder && first.isLocked == second.isLocked &&
           first.pieces == second.pieces;
}

} // namespace

TableHistory::Difference TableHistory::between(const Position& earlier, const Position& later)
{
    QList<qsizetype> rows; // By a group's first piece.
    for (qsizetype row = 0; row < later.groups.size(); ++row) {
        const int piece = later.groups[row].pieces.first();
        rows.resize(std::max<qsizetype>(rows.size(), piece + 1));
        rows[piece] = row;
    }
    Difference difference{.moves = earlier.moves};
    QList<Stretch>& stretches = difference.stretches;
    for (const PieceGroup& group : earlier.groups) {
        if (const qsizetype row = rows.value(group.pieces.first()); !lieAlike(group, later.groups[row])) {
            stretches.append({.own = group});
        } else if (!stretches.isEmpty() && stretches.last().count > 0 &&
                   stretches.last().from + stretches.last().count == row) {
            ++stretches.last().count;
        } else {
            stretches.append({row, 1});
        }
    }
    stretches.squeeze();
    return difference;
}

TableHistory::Position TableHistory::before(const Position& later, const Difference& difference)
{
    Position earlier{.moves = difference.moves};
    for (const Stretch& stretch : difference.stretches) {
        earlier.groups << (stretch.count > 0 ? later.groups.sliced(stretch.from, stretch.count) : QList{stretch.own});
    }
    return earlier;
}

void TableHistory::push(Position position, int most)
{
    if (m_latest) {
        m_earlier << between(*m_latest, position);
    }
    m_latest = std::move(position);
    if (m_earlier.size() >= most) {
        m_earlier.removeFirst();
    }
}

TableHistory::Position TableHistory::pop(int steps)
{
    Position position;
    for (int step = 0; step < steps && m_latest; ++step) {
        position = *std::exchange(m_latest, std::nullopt);
        if (!m_earlier.isEmpty()) {
            m_latest = before(position, m_earlier.takeLast());
        }
    }
    return position;
}

} // namespace puzzlewright
