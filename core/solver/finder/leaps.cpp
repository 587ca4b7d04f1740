#include "core/solver/finder/leaps.h"

#include <algorithm>
#include <bit>

namespace puzzlewright::solver {

Leaps::Leaps(const Layout& layout, const EndDistances& distances, Meter& meter)
    : m_layout(layout)
    , m_distances(distances)
    , m_meter(meter)
    , m_allowance(meter, layout.size * (sizeof(Survey) + sizeof(Landing) + sizeof(int)))
    , m_obstacles(layout)
    , m_surveys(layout.size)
{
    meter.spend(layout.size);
}

void Leaps::setBoxes(std::span<const Square> boxes)
{
    m_boxCount = std::ssize(boxes);
    m_meter.spend(2 * m_boxCount);
    m_obstacles.setBoxes(boxes);
}

const std::vector<Leaps::Landing>& Leaps::of(Square box, std::uint8_t sides)
{
    m_obstacles.lift(box);
    ++m_stamp;

    Survey& origin = surveyOf(box);
    origin.seenSides = sides;
    m_landings.assign(1, {.square = box, .sides = sides});
    const bool pushes = m_distances.sense() == Sense::Push;
    for (int next = 0; next < std::ssize(m_landings); ++next) {
        const Landing landing = m_landings[next];
        for (unsigned rest = landing.sides; rest != 0; rest &= rest - 1) {
            const int side = std::countr_zero(rest);
            const Square to = landing.square + m_layout.offsets[pushes ? side ^ 2 : side];
            if (!m_obstacles.isFree(to) || m_distances.toNearest(to) == unreachable) {
                continue;
            }
            Survey& survey = surveyOf(to);
            const std::uint8_t linked = survey.split.linked[side];
            if (linked != 0 && (survey.seenSides & linked) == 0) {
                survey.seenSides |= linked;
                m_landings.push_back({to, linked, landing.steps + 1, next, survey.split.regions - origin.split.regions,
                                      m_obstacles.cutLoops() + survey.split.cutLoops});
            }
        }
    }
    m_meter.spend(m_boxCount / 2 + 3 * std::ssize(m_landings));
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

Leaps::Survey& Leaps::surveyOf(Square square)
{
    Survey& survey = m_surveys[square];
    if (survey.stamp != m_stamp) {
        survey = {m_obstacles.splitAt(square), m_stamp};
    }
    return survey;
}

} // namespace puzzlewright::solver
