#include "core/solver/assignment.h"

#include <limits>
#include <numeric>
#include <utility>

namespace puzzlewright::solver {
namespace {

constexpr std::int64_t infinite = std::numeric_limits<std::int64_t>::max();
constexpr int impossible = 1 << 30;

} // namespace

Assignment::Assignment(const Layout& layout, const Course& course, Meter& meter)
    : m_course(course)
    , m_meter(meter)
    , m_endOfBox(layout.size, none)
    , m_boxOfEnd(course.ends().size(), none)
    , m_price(m_boxOfEnd.size())
    , m_isPresent(layout)
    , m_costWithout(m_boxOfEnd.size())
    , m_slack(m_boxOfEnd.size())
    , m_cameFrom(m_boxOfEnd.size())
    , m_order(m_boxOfEnd.size())
{
}

std::optional<int> Assignment::costOf(std::span<const Square> boxes)
{
    m_meter.spend(std::ssize(boxes) / 2);
    if (!m_course.knowsEachEnd()) {
        return costToNearest(boxes);
    }
    for (const Square box : boxes) {
        m_isPresent[box] = 1;
    }
    for (Square& box : m_boxOfEnd) {
        if (box != none && m_isPresent[box] == 0) {
            m_endOfBox[std::exchange(box, none)] = none;
        }
    }
    for (const Square box : boxes) {
        m_isPresent[box] = 0;
    }
    for (const Square box : boxes) {
        if (m_endOfBox[box] == none && !assign(box)) {
            return std::nullopt;
        }
    }
    int cost = 0;
    for (const Square box : boxes) {
        cost += m_course.toEach(box)[m_endOfBox[box]];
    }
    return m_cost = cost;
}

void Assignment::lift(Square box)
{
    m_lifted = box;
    if (!m_course.knowsEachEnd()) {
        return;
    }
    // Dijkstra's search from the end that falls free, through the boxes that could move up to fill it.
    const int count = static_cast<int>(m_order.size());
    const int freed = m_endOfBox[box];
    const int base = m_cost - m_course.toEach(box)[freed];
    constexpr int mostSettled = 10; // Longer chains of boxes seldom matter, and cost far more.
    m_meter.spend(count * std::min(count, mostSettled) / 3);
    std::ranges::fill(m_slack, infinite);
    std::iota(m_order.begin(), m_order.end(), 0);
    m_slack[freed] = 0;
    for (int settled = 0, bestPlace = freed; bestPlace != none && settled < mostSettled;) {
        const int end = m_order[bestPlace];
        std::swap(m_order[settled++], m_order[bestPlace]);
        bestPlace = none;
        std::int64_t least = infinite;
        for (int place = settled; place < count; ++place) {
            const int other = m_order[place];
            const Distance* distances = m_course.toEach(m_boxOfEnd[other]);
            if (distances[end] != unreachable) {
                const std::int64_t extra = distances[end] - m_price[end] - (distances[other] - m_price[other]);
                m_slack[other] = std::min(m_slack[other], m_slack[end] + extra);
            }
            if (m_slack[other] < least) {
                least = m_slack[other];
                bestPlace = place;
            }
        }
    }
    for (int end = 0; end < count; ++end) {
        m_costWithout[end] = m_slack[end] == infinite
                                 ? impossible
                                 : static_cast<int>(base + m_slack[end] + m_price[freed] - m_price[end]);
    }
}

std::optional<int> Assignment::costWith(Square square) const
{
    if (m_course.toNearest(square) == unreachable) {
        return std::nullopt;
    }
    if (!m_course.knowsEachEnd()) {
        return m_cost - m_course.toNearest(m_lifted) + m_course.toNearest(square);
    }
    const Distance* distances = m_course.toEach(square);
    int cost = impossible;
    for (std::size_t end = 0; end < m_costWithout.size(); ++end) {
        cost = std::min(cost, distances[end] == unreachable ? impossible : m_costWithout[end] + distances[end]);
    }
    return cost < impossible ? std::optional(cost) : std::nullopt;
}

int Assignment::guessChange(Step step) const
{
    if (!m_course.knowsEachEnd()) {
        return m_course.toNearest(step.to) < m_course.toNearest(step.from) ? -1 : 1;
    }
    const int end = m_endOfBox[step.from];
    return m_course.toEach(step.to)[end] < m_course.toEach(step.from)[end] ? -1 : 1;
}

std::vector<Square> Assignment::crowdedBoxes() const
{
    std::vector<Square> boxes;
    if (m_newBox != none) {
        boxes.push_back(m_newBox);
    }
    for (int place = 0; place < m_settled; ++place) {
        boxes.push_back(m_boxOfEnd[m_order[place]]);
    }
    return boxes;
}

std::optional<int> Assignment::costToNearest(std::span<const Square> boxes)
{
    constexpr int most = 1 << 20; // Still a lower bound, and small enough to index a queue.
    int cost = 0;
    for (const Square box : boxes) {
        if (m_course.toNearest(box) == unreachable) {
            return std::nullopt;
        }
        cost = std::min(most, cost + m_course.toNearest(box));
    }
    return m_cost = cost;
}

bool Assignment::assign(Square box)
{
    const int count = static_cast<int>(m_order.size());
    std::ranges::fill(m_slack, infinite);
    std::iota(m_order.begin(), m_order.end(), 0);
    m_newBox = box;
    m_settled = 0;

    // Dijkstra's search from the new box to a free end, through ends whose boxes then need another.
    std::int64_t base = 0;
    int end = none;
    for (Square current = box; current != none; current = m_boxOfEnd[end]) {
        const Distance* distances = m_course.toEach(current);
        if (end != none) {
            base = m_slack[end] - (distances[end] - m_price[end]);
        }
        int bestPlace = none;
        std::int64_t bestRank = infinite;
        for (int place = m_settled; place < count; ++place) {
            const int other = m_order[place];
            const std::int64_t slack = base + distances[other] - m_price[other];
            if (distances[other] != unreachable && slack < m_slack[other]) {
                m_slack[other] = slack;
                m_cameFrom[other] = current;
            }
            // Among equals a free end wins, since it ends the search.
            const std::int64_t rank =
                m_slack[other] == infinite ? infinite : 2 * m_slack[other] + (m_boxOfEnd[other] != none ? 1 : 0);
            if (rank < bestRank) {
                bestRank = rank;
                bestPlace = place;
            }
        }
        m_meter.spend(1 + (count - m_settled) / 4);
        if (bestPlace == none) {
            return false;
        }
        end = m_order[bestPlace];
        std::swap(m_order[m_settled++], m_order[bestPlace]);
    }
    for (int place = 0; place < m_settled; ++place) {
        m_price[m_order[place]] += m_slack[m_order[place]] - m_slack[end];
    }
    while (end != none) {
        m_boxOfEnd[end] = m_cameFrom[end];
        end = std::exchange(m_endOfBox[m_cameFrom[end]], end);
    }
    return true;
}

} // namespace puzzlewright::solver
