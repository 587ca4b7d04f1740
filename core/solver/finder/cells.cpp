#include "core/solver/finder/cells.h"

#include "core/solver/tuning.h"

#include <utility>

namespace puzzlewright::solver {

Cells::Cells(std::uint64_t seed)
    : m_random(seed)
    , m_tries(1 << 16)
{
}

Cells::Ticket Cells::take()
{
    const auto cell = m_repeats ? m_cells.find(m_last) : nextCell();
    m_repeats = false;
    const Ticket ticket = cell->second.top();
    m_last = cell->first;
    cell->second.pop();
    if (cell->second.empty()) {
        m_cells.erase(cell);
    }
    return ticket;
}

void Cells::defer(const Ticket& ticket)
{
    add(m_last, ticket);
    m_repeats = true;
}

std::uint8_t& Cells::triesOf(int from, int to)
{
    const std::uint64_t leap = static_cast<std::uint64_t>(from) << 20 | static_cast<std::uint64_t>(to);
    return m_tries[Random(Random(m_last).next() ^ leap).next() % m_tries.size()];
}

Cells::Queues::iterator Cells::nextCell()
{
    m_favoursBest = !m_favoursBest;
    if (m_favoursBest) {
        // Not always the very best, which is often dead in a way that no test sees.
        auto cell = m_cells.begin();
        while (std::next(cell) != m_cells.end() && m_random.below(100) < tuning::percentToPassCell) {
            ++cell;
        }
        return cell;
    }
    auto cell = m_cells.lower_bound(m_scanned);
    cell = std::prev(cell == m_cells.begin() ? m_cells.end() : cell);
    m_scanned = cell->first;
    return cell;
}

} // namespace puzzlewright::solver
