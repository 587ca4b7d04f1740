#include "core/solver/shortest/debts.h"

#include <algorithm>
#include <bit>

namespace puzzlewright::solver {

Debts::Debts(const Script& script, const Taste& taste, const Layout& layout, EmptyFloor& floor, Meter& meter)
    : m_script(script)
    , m_taste(taste)
    , m_floor(floor)
    , m_meter(meter)
    , m_stopAt(layout)
    , m_memos(std::bit_ceil(std::min<std::size_t>(8 * layout.size, 1 << 13)))
{
    layRoutes(script.sense == Sense::Push ? layout.boxes : layout.targets);
    findRunEnd();
}

void Debts::layRoutes(const std::vector<Square>& boxes)
{
    std::vector<std::vector<Square>> routes;
    for (const Square box : boxes) {
        m_stopAt[box] = static_cast<int>(routes.size());
        routes.push_back({box});
    }
    for (const Step step : m_script.steps) {
        m_stopAt[step.to] = m_stopAt[step.from];
        routes[m_stopAt[step.to]].push_back(step.to);
    }
    for (const std::vector<Square>& route : routes) {
        m_stopAt[route.front()] = static_cast<int>(m_stops.size());
        auto stopsLeft = static_cast<int>(route.size());
        for (const Square square : route) {
            m_stops.push_back({square, --stopsLeft});
        }
    }
    m_meter.spend(2 * std::ssize(m_stops));
}

void Debts::advance()
{
    const Step step = m_script.steps[m_now++];
    m_stopAt[step.to] = m_stopAt[step.from] + 1;
    m_movesToRunEnd -= 1 + m_script.walks[m_now];
    if (m_now == m_runEnd) {
        findRunEnd();
    }
}

void Debts::findRunEnd()
{
    const Steps& steps = m_script.steps;
    while (m_runEnd < m_script.size() && (m_runEnd == m_now || steps[m_runEnd].from == steps[m_runEnd - 1].to)) {
        m_movesToRunEnd += 1 + m_script.walks[++m_runEnd];
    }
}

Price Debts::priceOfJoining(int stop, Square box)
{
    constexpr int horizon = 64;
    const auto ahead = std::span(m_stops).subspan(stop, 1 + std::min(m_stops[stop].stopsLeft, horizon));
    Price best = INT64_MAX;
    Price spared = 0;
    for (const Stop& place : ahead) {
        const int steps =
            m_script.sense == Sense::Push ? m_floor.haul(box, place.square) : m_floor.haul(place.square, box);
        best = std::min(best, m_taste.pushOwed * steps - spared);
        spared += m_taste.pushSpared;
    }
    m_meter.spend(std::ssize(ahead) / 4);
    return best;
}

int Debts::walkTo(int index, Square player)
{
    const Square goal = m_script.walkEnd(index);
    return goal == noSquare ? 0 : m_floor.walk(goal, player);
}

/// If the box that the script is moving is elsewhere, the player may as well go straight to the next.
Price Debts::walkBack(Square player, bool isNextBoxAstray)
{
    const Price following = m_taste.move * walkTo(m_now, player);
    if (!isNextBoxAstray) {
        return following;
    }
    const Price leaving = m_taste.move * (walkTo(m_runEnd, player) - m_movesToRunEnd) +
                          (m_taste.pushOwed - m_taste.push) * (m_runEnd - m_now);
    return std::min(following, leaving);
}

} // namespace puzzlewright::solver
