#include "core/play/slot_rows.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace puzzlewright {

SlotRows::SlotRows(const Cut& cut)
    : m_cut(cut)
    , m_places(cut.count())
{
    const double rowHeight = 0.7 * cut.meanCellSize().height(); // Rows of hexagons reach into each other.
    const auto levelOf = [&cut](int slot) { return cut.centreOf(slot).y(); };
    QList<int> downwards(cut.count());
    std::iota(downwards.begin(), downwards.end(), 0);
    std::ranges::stable_sort(downwards, {}, levelOf);
    for (const int slot : std::as_const(downwards)) {
        if (m_rows.isEmpty() || levelOf(slot) > levelOf(m_rows.last().first()) + rowHeight) {
            m_rows.emplace_back();
        }
        m_rows.last() << slot;
    }
    for (int row = 0; row < m_rows.size(); ++row) {
        std::ranges::stable_sort(m_rows[row], {}, [&cut](int slot) { return cut.centreOf(slot).x(); });
        for (int column = 0; column < m_rows[row].size(); ++column) {
            m_places[m_rows[row][column]] = {column, row};
        }
    }
}

int SlotRows::towards(int slot, Side side) const
{
    const QPoint next = m_places[slot] + stepTowards(side);
    const QList<int> row = m_rows.value(next.y(), {slot});
    if (side == Side::Left || side == Side::Right) {
        return row.value(next.x(), slot);
    }
    return std::ranges::min(row, {},
                            [&](int other) { return std::abs(m_cut.centreOf(other).x() - m_cut.centreOf(slot).x()); });
}

} // namespace puzzlewright
