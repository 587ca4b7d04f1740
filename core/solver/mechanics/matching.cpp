#include "core/solver/mechanics/matching.h"

namespace puzzlewright::solver::mechanics {
namespace {

/// Far above any sum of distances, and far below overflow.
constexpr int barred = 1 << 28;

} // namespace

Matching::Matching(const Course& course, std::span<const Target> targets, Meter& meter)
    : m_course(course)
    , m_targets(targets)
    , m_meter(meter)
    , m_count(course.boxCount())
    , m_costs(static_cast<std::size_t>(m_count) * m_count)
    , m_savedRow(m_count)
    , m_ways(m_count)
    , m_before(m_count)
{
}

void Matching::setRow(int box, Spot spot)
{
    const auto targets = static_cast<int>(m_targets.size());
    const Pushes* pushes = m_distances + spot * targets;
    const Hue hue = m_course.hues[box];
    for (int target = 0; target < targets; ++target) {
        const bool isPossible = pushes[target] != never && m_targets[target].takes(hue);
        m_costs[box * m_count + target] = isPossible ? pushes[target] : barred;
    }
}

std::optional<int> Matching::costOf(std::span<const Spot> boxes, const Pushes* distances)
{
    m_distances = distances;
    m_columns.assign(m_count, {});
    for (int box = 0; box < m_count; ++box) {
        setRow(box, boxes[box]);
        if (!assign(box, m_columns)) {
            return std::nullopt;
        }
    }
    return total(m_columns);
}

std::optional<int> Matching::costWith(int box, Spot spot)
{
    const auto row = m_costs.begin() + box * m_count;
    std::copy_n(row, m_count, m_savedRow.begin());
    setRow(box, spot);
    m_trial = m_columns;
    std::ranges::find(m_trial, box, &Column::box)->box = none;
    const std::optional<int> cost = assign(box, m_trial) ? std::optional(total(m_trial)) : std::nullopt;
    std::ranges::copy(m_savedRow, row);
    return cost;
}

int Matching::total(const std::vector<Column>& columns) const
{
    int sum = 0;
    for (int target = 0; target < std::ssize(m_targets); ++target) {
        sum += m_costs[columns[target].box * m_count + target];
    }
    return sum;
}

/// Dijkstra's search from the box to a free column, through columns whose boxes then need another.
bool Matching::assign(int box, std::vector<Column>& columns)
{
    for (int column = 0; column < m_count; ++column) {
        m_ways[column] = {column, barred, none};
    }
    int settled = 0;
    Way last{none, 0, none};
    for (int mover = box; mover != none; mover = columns[last.column].box) {
        const int* costs = &m_costs[mover * m_count];
        const int base = last.column == none ? 0 : last.length - costs[last.column] + columns[last.column].price;
        int best = settled;
        int bestRank = 4 * barred;
        for (int place = settled; place < m_count; ++place) {
            Way& way = m_ways[place];
            const Column column = columns[way.column];
            if (const int length = base + costs[way.column] - column.price; length < way.length) {
                way = {way.column, length, last.column};
            }
            // Among equals a free column wins, since it ends the search.
            if (const int rank = 2 * way.length + (column.box == none ? 0 : 1); rank < bestRank) {
                bestRank = rank;
                best = place;
            }
        }
        m_meter.spend(1 + m_count / 4);
        last = m_ways[best];
        if (last.length >= barred / 2) {
            return false;
        }
        m_before[last.column] = last.before;
        std::swap(m_ways[settled++], m_ways[best]);
    }
    for (const Way& way : std::span(m_ways).first(settled)) {
        columns[way.column].price += way.length - last.length;
    }
    for (int column = last.column; column != none; column = m_before[column]) {
        columns[column].box = m_before[column] == none ? box : columns[m_before[column]].box;
    }
    return true;
}

} // namespace puzzlewright::solver::mechanics
