#include "core/solver/shortest/empty_floor.h"

#include <algorithm>
#include <cstdlib>

namespace puzzlewright::solver {

EmptyFloor::EmptyFloor(const Layout& layout, Meter& meter)
    : m_layout(layout)
    , m_meter(meter)
    , m_allowance(meter)
    , m_loneBox(layout)
    , m_walks(layout, meter)
    , m_toTargets(m_loneBox.distancesTo(layout.targets, Sense::Push))
    , m_toBoxes(m_loneBox.distancesTo(layout.boxes, Sense::Pull))
{
    constexpr int mostTabledSquares = 2'700;
    if (layout.size <= mostTabledSquares) {
        m_rows.resize(layout.size);
    }
}

int EmptyFloor::across(Square from, Square to) const
{
    const int stride = m_layout.stride;
    return std::abs(from / stride - to / stride) + std::abs(from % stride - to % stride);
}

void EmptyFloor::measureFrom(Square from)
{
    m_allowance.add(m_layout.size * sizeof(Lengths));
    m_meter.spend(LoneBox::workFor(m_layout));
    const std::vector<Distance> pushes = m_loneBox.distancesTo({&from, 1}, Sense::Pull);
    m_walks.explore(from, Walks::anyLength);
    std::vector<Lengths>& row = m_rows[from];
    row.resize(m_layout.size);
    for (const Square to : m_layout.floor) {
        const int walk = m_walks.hasReached(to) ? m_walks.lengthTo(to) : m_layout.size;
        row[to] = {static_cast<Distance>(walk), static_cast<Distance>(std::min<int>(pushes[to], 2 * walk + 2))};
    }
}

} // namespace puzzlewright::solver
