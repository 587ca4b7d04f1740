#include "core/solver/finder/leaps.h"

#include <algorithm>
#include <bit>

namespace puzzlewright::solver {

Leaps::Leaps(const Layout& layout, const EndDistances& distances, Meter& meter)
    : m_layout(layout)
    , m_turn(distances.sense() == Sense::Push ? 2 : 0)
    , m_meter(meter)
    , m_allowance(meter, layout.size * (sizeof(Visit) + sizeof(Landing) + sizeof(int)))
    , m_obstacles(layout)
    , m_visits(layout.size)
{
    meter.spend(layout.size);
    for (const Square square : layout.floor) {
        if (distances.toNearest(square) == unreachable) {
            continue;
        }
        for (int side = 0; side < 4; ++side) {
            if (const Square from = square - layout.offsets[side ^ m_turn]; from >= 0 && from < layout.size) {
                m_visits[from].usefulSides |= 1 << side;
            }
        }
    }
}

void Leaps::setWalls(std::span<const Square> fixed)
{
    m_meter.spend(m_layout.size / 2);
    m_obstacles.setWalls(fixed);
}

void Leaps::setBoxes(std::span<const Square> boxes)
{
    m_meter.spend(2 * std::ssize(boxes));
    m_obstacles.setBoxes(boxes);
}

const std::vector<Leaps::Landing>& Leaps::of(Square box, std::uint8_t sides)
{
    m_obstacles.lift(box);
    for (const Landing& landing : m_landings) {
        m_visits[landing.square].seenSides = 0;
    }
    m_landings.clear();

    const Split origin = m_obstacles.splitAt(box);
    const int cutLoops = m_obstacles.cutLoops();
    const auto land = [&](Square square, std::uint8_t linked, Split split, int steps, int parent) {
        Visit& visit = m_visits[square];
        visit.seenSides |= linked;
        // A push needs the opposite side free. A pull needs its own, as any linked side is.
        const int ahead = (split.freeSides * 0x11) >> m_turn;
        m_landings.push_back({square, linked, static_cast<std::uint8_t>(linked & ahead & visit.usefulSides), steps,
                              parent, split.regions - origin.regions, cutLoops + split.cutLoops});
    };
    land(box, sides, origin, 0, 0);
    for (int next = 0; next < std::ssize(m_landings); ++next) {
        const Square from = m_landings[next].square;
        const int steps = m_landings[next].steps + 1;
        for (unsigned rest = m_landings[next].exits; rest != 0; rest &= rest - 1) {
            const int side = std::countr_zero(rest);
            const Square to = from + m_layout.offsets[side ^ m_turn];
            if ((m_visits[to].seenSides >> side & 1) != 0) {
                continue;
            }
            const Split split = m_obstacles.splitAt(to);
            if (const std::uint8_t linked = split.linked[side]; linked != 0) {
                land(to, linked, split, steps, next);
            }
        }
    }
    m_meter.spend(4 + 2 * std::ssize(m_landings));
    return m_landings;
}

Steps Leaps::stepsOf(Leap leap) const
{
    const Landing* landing = &*std::ranges::find_if(m_landings, [&](const Landing& other) {
        return other.square == leap.to && (other.sides >> leap.side & 1) != 0;
    });
    Steps steps;
    for (; landing->steps > 0; landing = &m_landings[landing->parent]) {
        steps.push_back({m_landings[landing->parent].square, landing->square});
    }
    std::ranges::reverse(steps);
    return steps;
}

} // namespace puzzlewright::solver
