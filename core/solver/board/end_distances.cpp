#include "core/solver/board/end_distances.h"

#include <utility>

namespace puzzlewright::solver {

EndDistances::EndDistances(const Layout& layout, const LoneBox& loneBox, Sense sense, std::vector<Square> ends,
                           Meter& meter)
    : m_sense(sense)
    , m_ends(std::move(ends))
    , m_nearest(loneBox.distancesTo(m_ends, sense))
    , m_allowance(meter)
{
    constexpr std::size_t mostEnds = 500;
    constexpr std::size_t mostDistances = 1 << 21;
    const std::size_t count = m_ends.size();
    const std::int64_t searchWork = LoneBox::workFor(layout);
    meter.spend(searchWork);
    if (count > mostEnds || count * layout.size > mostDistances) {
        return;
    }
    m_allowance.add(count * layout.size * sizeof(Distance));
    m_each.resize(count * layout.size);
    for (std::size_t end = 0; end < count; ++end) {
        const std::vector<Distance> distances = loneBox.distancesTo({&m_ends[end], 1}, sense);
        for (const Square square : layout.floor) {
            m_each[square * count + end] = distances[square];
        }
        meter.spend(searchWork);
    }
}

} // namespace puzzlewright::solver
