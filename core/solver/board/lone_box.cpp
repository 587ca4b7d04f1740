#include "core/solver/board/lone_box.h"

#include <bit>

namespace puzzlewright::solver {

LoneBox::LoneBox(const Layout& layout, std::span<const Square> fixed, Square barred)
    : m_layout(layout)
    , m_barred(barred)
    , m_linked(layout)
{
    const Obstacles obstacles(layout, fixed);
    for (const Square square : layout.floor) {
        if (obstacles.isFree(square)) {
            m_linked[square] = obstacles.splitAt(square).linked;
        }
    }
}

std::vector<Distance> LoneBox::distancesTo(std::span<const Square> ends, Sense sense) const
{
    struct Visit {
        Square box;
        std::uint8_t sides;
        Distance distance;
    };
    std::vector<Distance> distances(m_layout.size, unreachable);
    std::vector<std::uint8_t> seenSides(m_layout.size);
    std::vector<Visit> queue;
    queue.reserve(2 * m_layout.floor.size());
    for (const Square end : ends) {
        distances[end] = 0;
        seenSides[end] = 15;
        queue.push_back({end, 15, 0});
    }
    // Searches away from the ends, so by the opposite kind of step.
    for (std::size_t next = 0; next < queue.size(); ++next) {
        const Visit visit = queue[next];
        const auto distance = static_cast<Distance>(std::min(visit.distance + 1, unreachable - 1));
        for (unsigned rest = visit.sides; rest != 0; rest &= rest - 1) {
            const int side = std::countr_zero(rest);
            const Square to = visit.box + m_layout.offsets[sense == Sense::Push ? side : side ^ 2];
            const std::uint8_t sides = m_linked[to][side];
            if (m_linked[visit.box][side] != 0 && sides != 0 && (seenSides[to] & sides) == 0 &&
                (sense == Sense::Push ? visit.box : to) != m_barred) {
                seenSides[to] |= sides;
                distances[to] = std::min(distances[to], distance);
                queue.push_back({to, sides, distance});
            }
        }
    }
    return distances;
}

} // namespace puzzlewright::solver
