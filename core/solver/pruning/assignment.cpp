#include "core/solver/pruning/assignment.h"

#include "core/solver/tuning.h"

#include <limits>
#include <numeric>
#include <utility>

// The loader picks the version that the processor can run. It does so before a sanitizer is ready.
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__) && !defined(__SANITIZE_THREAD__)
#define PUZZLEWRIGHT_VECTORS [[gnu::target_clones("avx2", "default"), gnu::optimize("O3")]]
#else
#define PUZZLEWRIGHT_VECTORS
#endif

namespace puzzlewright::solver {
namespace {

constexpr std::int64_t infinite = std::numeric_limits<std::int64_t>::max();
constexpr int impossible = 1 << 29;

/// Lowers each detour by way of a settled end, and gives the end that is not settled and has the least, or -1.
PUZZLEWRIGHT_VECTORS int relax(const int* __restrict extras, int base, const int* __restrict isSettled,
                               int* __restrict detours, int count)
{
    int least = impossible / 2;
    for (int end = 0; end < count; ++end) {
        detours[end] = std::min(detours[end], base + extras[end]);
        least = std::min(least, detours[end] + isSettled[end]);
    }
    for (int end = 0; end < count && least < impossible / 2; ++end) {
        if (detours[end] + isSettled[end] == least) {
            return end;
        }
    }
    return -1;
}

PUZZLEWRIGHT_VECTORS int leastSum(const int* costs, const Distance* distances, int count)
{
    int least = impossible;
    for (int end = 0; end < count; ++end) {
        least = std::min(least, costs[end] + (distances[end] == unreachable ? impossible : distances[end]));
    }
    return least;
}

} // namespace

Assignment::Assignment(const Layout& layout, const EndDistances& distances, Meter& meter)
    : m_distances(distances)
    , m_meter(meter)
    , m_endOfBox(layout.size, none)
    , m_boxOfEnd(distances.ends().size(), none)
    , m_price(m_boxOfEnd.size())
    , m_isPresent(layout)
    , m_costWithout(m_boxOfEnd.size())
    , m_columnStamps(m_boxOfEnd.size())
    , m_slack(m_boxOfEnd.size())
    , m_cameFrom(m_boxOfEnd.size())
    , m_order(m_boxOfEnd.size())
{
}

std::optional<int> Assignment::costOf(std::span<const Square> boxes)
{
    m_meter.spend(std::ssize(boxes) / 2);
    ++m_stamp;
    if (!m_distances.knowsEachEnd()) {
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
        cost += m_distances.toEach(box)[m_endOfBox[box]];
    }
    return m_cost = cost;
}

void Assignment::lift(Square box)
{
    m_lifted = box;
    if (!m_distances.knowsEachEnd()) {
        return;
    }
    // Dijkstra's search from the end that falls free, through the boxes that could move up to fill it.
    const int count = static_cast<int>(m_order.size());
    const int freed = m_endOfBox[box];
    const int base = m_cost - m_distances.toEach(box)[freed];
    m_meter.spend(count * std::min(count, tuning::longestChain) / 12);
    m_detour.assign(count, impossible);
    m_isSettled.assign(count, 0);
    m_detour[freed] = 0;
    for (int settled = 0, end = freed; end != none && settled < tuning::longestChain; ++settled) {
        m_isSettled[end] = impossible;
        end = relax(columnOf(end), m_detour[end], m_isSettled.data(), m_detour.data(), count);
    }
    for (int end = 0; end < count; ++end) {
        m_costWithout[end] = m_detour[end] >= impossible / 2
                                 ? impossible
                                 : static_cast<int>(base + m_detour[end] + m_price[freed] - m_price[end]);
    }
}

const int* Assignment::columnOf(int end)
{
    const std::size_t count = m_order.size();
    m_columns.resize(count * count);
    int* column = &m_columns[end * count];
    if (m_columnStamps[end] != m_stamp) {
        m_columnStamps[end] = m_stamp;
        for (std::size_t other = 0; other < count; ++other) {
            const Distance* distances = m_distances.toEach(m_boxOfEnd[other]);
            column[other] = distances[end] == unreachable
                                ? impossible / 2
                                : static_cast<int>(distances[end] - m_price[end] - (distances[other] - m_price[other]));
        }
    }
    return column;
}

std::optional<int> Assignment::costWith(Square square) const
{
    if (m_distances.toNearest(square) == unreachable) {
        return std::nullopt;
    }
    if (!m_distances.knowsEachEnd()) {
        return m_cost - m_distances.toNearest(m_lifted) + m_distances.toNearest(square);
    }
    const int cost = leastSum(m_costWithout.data(), m_distances.toEach(square), static_cast<int>(m_costWithout.size()));
    return cost < impossible ? std::optional(cost) : std::nullopt;
}

int Assignment::guessChange(Step step) const
{
    if (!m_distances.knowsEachEnd()) {
        return m_distances.toNearest(step.to) < m_distances.toNearest(step.from) ? -1 : 1;
    }
    const int end = m_endOfBox[step.from];
    return m_distances.toEach(step.to)[end] < m_distances.toEach(step.from)[end] ? -1 : 1;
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
        if (m_distances.toNearest(box) == unreachable) {
            return std::nullopt;
        }
        cost = std::min(most, cost + m_distances.toNearest(box));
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
        const Distance* distances = m_distances.toEach(current);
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
