#pragma once

#include "core/solver/prover.h"

namespace puzzlewright::solver {

/// A* over single pushes, bounded below by the cheapest assignment of boxes to targets.
template <int Words>
class OptimalSearch {
public:
    OptimalSearch(const Puzzle& puzzle, Goal goal, Meter& meter)
        : m_maze(puzzle.layout, puzzle.forward)
        , m_countsWalking(goal == Goal::FewestMoves)
        , m_meter(meter)
        , m_assignment(puzzle.layout, puzzle.forward, meter)
        , m_nodes(meter)
        , m_open(meter)
    {
    }

    /// The pushes of the best solution, or nothing if none costs less than `bound`.
    std::optional<Steps> findBelow(int bound)
    {
        m_bound = bound;
        const Set start = Set::of(m_maze.layout.boxes);
        const Square player = m_maze.layout.player;
        add({{start, m_countsWalking ? player : m_maze.reach(start, player).first()}});
        while (!m_open.isEmpty()) {
            const Index priority = m_open.lowestPriority();
            const Index index = m_open.pop();
            const Node& node = m_nodes[index];
            if (static_cast<Index>(node.cost + node.ahead) != priority) {
                continue; // It has been queued again since, with a lower cost.
            }
            if (node.key.boxes == m_maze.ends) {
                return stepsTo(node);
            }
            m_meter.countNode();
            if (m_countsWalking) {
                expandByMoves(index);
            } else {
                expandByPushes(index);
            }
        }
        return std::nullopt;
    }

private:
    using Set = Bits<Words>;

    struct Node {
        Position<Words> key; ///< With the player's very square if walking counts.
        Index parent = noIndex;
        int cost = 0;
        int ahead = 0;
    };

    void expandByPushes(Index index)
    {
        const Node& node = m_nodes[index];
        const Set& boxes = node.key.boxes;
        const Set reach = m_maze.reach(boxes, node.key.player);
        m_maze.listSteps(boxes, reach, urgentBoxes(m_maze, boxes, reach, true, m_meter), m_steps);
        for (const Step step : m_steps) {
            m_meter.spend(2 * m_maze.floodWork);
            const Set moved = boxes.after(step);
            if (!m_maze.freezes(moved, step.to)) {
                add({{moved, m_maze.reachAfter(step, reach, moved).first()}, index, node.cost + 1});
            }
        }
    }

    /// Corrals prune nothing here, since pushing into one first may take more walking.
    void expandByMoves(Index index)
    {
        const Node& node = m_nodes[index];
        const Set& boxes = node.key.boxes;
        Set unseen = m_maze.floor - boxes;
        int cost = node.cost + 1;
        for (Set wave = Set::of(node.key.player); wave.any(); wave = m_maze.around(wave) & unseen, ++cost) {
            m_meter.spend(m_maze.floodWork);
            unseen -= wave;
            m_maze.listSteps(boxes, wave, boxes, m_steps);
            for (const Step step : m_steps) {
                m_meter.spend(m_maze.floodWork);
                const Set moved = boxes.after(step);
                if (!m_maze.freezes(moved, step.to)) {
                    add({{moved, step.from}, index, cost});
                }
            }
        }
    }

    void add(const Node& node)
    {
        const auto [index, isNew] = m_nodes.insert(node);
        Node& known = m_nodes[index];
        if (isNew) {
            node.key.boxes.listInto(m_squares);
            known.ahead = m_assignment.costOf(m_squares).value_or(m_bound);
        } else if (node.cost < known.cost) { // The bound may drop by more than a push, so this can be a closed node.
            known.parent = node.parent;
            known.cost = node.cost;
        } else {
            return;
        }
        if (known.cost + known.ahead < m_bound) {
            m_open.push(known.cost + known.ahead, index);
        }
    }

    [[nodiscard]] Steps stepsTo(const Node& last) const
    {
        Steps steps;
        for (const Node* node = &last; node->parent != noIndex; node = &m_nodes[node->parent]) {
            steps.push_back(stepBetween(m_nodes[node->parent].key.boxes, node->key.boxes));
        }
        std::ranges::reverse(steps);
        return steps;
    }

    Maze<Words> m_maze;
    bool m_countsWalking;
    Meter& m_meter;
    Assignment m_assignment;
    Table<Node> m_nodes;
    BucketQueue m_open;
    int m_bound = 0;
    Steps m_steps;
    std::vector<Square> m_squares;
};

} // namespace puzzlewright::solver
