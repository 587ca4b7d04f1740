#pragma once

#include "core/solver/finder/leaps.h"
#include "core/solver/mender/trail.h"
#include "core/solver/pruning/deadlocks.h"

namespace puzzlewright::solver {

/// Lengthens a trail by the best few leaps of a few boxes: a tiny best-first search, in which all the other boxes
/// are walls. So it takes about as long on any board.
template <int Words>
class Patcher {
public:
    using Set = Bits<Words>;

    struct Task {
        Set window; ///< The boxes in it may move.
        Set reach;  ///< One of the trail's regions.
        Set aim;    ///< It stops there.
        /// By square, what a box there costs. Each region of free floor costs `tuning::regionCost`.
        std::span<const int> costs;
        int effort = 0; ///< Each one more doubles the search.
        std::uint64_t seed = 0;
    };

    Patcher(Deadlocks<Words>& deadlocks, Meter& meter)
        : m_deadlocks(deadlocks)
        , m_maze(deadlocks.maze)
        , m_meter(meter)
        , m_leaps(m_maze.layout, m_maze.distances, meter)
        , m_nodes(meter)
    {
    }

    void patch(Trail<Words>& trail, const Task& task)
    {
        m_fixed = trail.boxes() - task.window;
        m_leaps.setWalls(m_fixed.list());
        std::vector<Steps> leaps;
        for (Index index = search(trail.boxes(), task); index != 0; index = m_nodes[index].parent) {
            const Position<Words>& before = m_nodes[m_nodes[index].parent].key;
            const Leap leap = m_nodes[index].leap;
            setBoxes(before.boxes);
            m_leaps.of(leap.from, m_maze.sidesOf(leap.from, m_maze.reach(before.boxes, before.player)));
            leaps.push_back(m_leaps.stepsOf(leap));
        }
        for (; !leaps.empty(); leaps.pop_back()) {
            trail.leap(leaps.back());
        }
    }

private:
    struct Node {
        Position<Words> key;
        Index parent = noIndex;
        Leap leap{noSquare, noSquare};
        int cost = 0; ///< Compared with the root's.
        int depth = 0;
    };

    struct Option {
        int rank = 0;
        int cost = 0;
        Index parent = 0;
        Leap leap;

        /// In a heap, the lowest rank comes first.
        bool operator<(const Option& other) const { return rank > other.rank; }
    };

    /// Gives the cheapest node, which may be the root.
    Index search(const Set& origin, const Task& task)
    {
        m_nodes.clear();
        m_open.clear();
        Index best = m_nodes.insert({{origin, task.reach.first()}}).first;
        expand(best, task.reach, task);
        const Index patience = tuning::patchPatience << task.effort;
        while (!m_open.empty() && m_nodes.size() <= best + patience && m_nodes[best].key.boxes != task.aim) {
            m_meter.spend(6 + m_maze.floodWork);
            std::pop_heap(m_open.begin(), m_open.end());
            const auto [rank, cost, parent, leap] = m_open.back();
            m_open.pop_back();
            const Set boxes = m_nodes[parent].key.boxes.after({leap.from, leap.to});
            const Square player = leap.to + m_maze.layout.offsets[leap.side];
            if (m_deadlocks.isKnownDead(boxes, leap.to, player)) {
                continue;
            }
            const Set reach = m_maze.reach(boxes, player);
            const auto [index, isNew] =
                m_nodes.insert({{boxes, reach.first()}, parent, leap, cost, m_nodes[parent].depth + 1});
            const bool isCheaper = cost < m_nodes[best].cost;
            if (isNew && !(isCheaper && m_deadlocks.isDeadNear(boxes - origin, boxes, reach))) {
                best = isCheaper ? index : best;
                expand(index, reach, task);
            }
        }
        return best;
    }

    /// Queues only the best few leaps, since the search ends long before it could use more.
    void expand(Index index, const Set& reach, const Task& task)
    {
        m_meter.countNode();
        m_meter.spend(10 + 2 * m_maze.floodWork);
        const Node& node = m_nodes[index];
        setBoxes(node.key.boxes);
        const std::size_t kept = static_cast<std::size_t>(tuning::leapsKeptInPatch) << task.effort;
        m_best.clear();
        for (const Square box : m_maze.movable(node.key.boxes, reach) - m_fixed) {
            if (box == node.leap.to) {
                continue;
            }
            for (const Leaps::Landing& landing : std::span(m_leaps.of(box, m_maze.sidesOf(box, reach))).subspan(1)) {
                const Leap leap{box, landing.square, static_cast<std::uint8_t>(std::countr_zero(landing.sides))};
                const int cost = node.cost + task.costs[leap.to] - task.costs[box] +
                                 tuning::regionCost * landing.extraRegions + tuning::patchStepCost * landing.steps;
                const int rank =
                    cost + tuning::patchLeapCost * node.depth + static_cast<int>(noiseOf(leap, task.seed + index)) / 2;
                if (m_best.size() < kept || rank < m_best.back().rank) {
                    m_best.resize(std::min(m_best.size(), kept - 1));
                    m_best.insert(std::ranges::upper_bound(m_best, rank, {}, &Option::rank), {rank, cost, index, leap});
                }
            }
        }
        for (const Option& option : m_best) {
            m_open.push_back(option);
            std::push_heap(m_open.begin(), m_open.end());
        }
    }

    void setBoxes(const Set& boxes)
    {
        (boxes - m_fixed).listInto(m_squares);
        m_leaps.setBoxes(m_squares);
    }

    Deadlocks<Words>& m_deadlocks;
    const Maze<Words>& m_maze;
    Meter& m_meter;
    Leaps m_leaps;
    Set m_fixed;
    Table<Node> m_nodes;
    std::vector<Option> m_open;
    std::vector<Option> m_best;
    std::vector<Square> m_squares;
};

} // namespace puzzlewright::solver
