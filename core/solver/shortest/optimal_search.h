#pragma once

#include "core/solver/answer.h"
#include "core/solver/board/puzzle.h"
#include "core/solver/prover/meeting.h"
#include "core/solver/pruning/corral.h"
#include "core/solver/support/disposal.h"
#include "core/solver/support/race.h"
#include "core/solver/support/search_mutex.h"

#include <thread>

namespace puzzlewright::solver {

/// A* over single pushes, bounded below by the cheapest assignment of boxes to targets. Each thread brings its own
/// `Worker`.
template <int Words>
class OptimalSearch {
    using Set = Bits<Words>;

    static constexpr int unknown = -1;

    struct Node {
        Position<Words> key; ///< With the player's very square if walking counts.
        Index parent = noIndex;
        int cost = 0;
        int ahead = unknown;
    };

public:
    /// What each thread has for itself.
    struct Worker {
        Worker(const Puzzle& puzzle, std::size_t batchSize, Meter& meter)
            : meter(meter)
            , assignment(puzzle.layout, puzzle.forward, meter)
            , batchSize(batchSize)
        {
        }

        Meter& meter;
        Assignment assignment;
        std::size_t batchSize;
        std::vector<std::pair<Node, Index>> batch;
        std::vector<Node> children;
        Steps steps;
        std::vector<Square> squares;
    };

    /// It looks only for solutions that cost less than `bound`.
    OptimalSearch(const Puzzle& puzzle, Goal goal, int bound, Worker& worker)
        : m_maze(puzzle.layout, puzzle.forward)
        , m_countsWalking(goal == Goal::FewestMoves)
        , m_meter(worker.meter.budget())
        , m_nodes(m_meter)
        , m_open(m_meter)
        , m_bound(bound)
    {
        const Set start = Set::of(m_maze.layout.boxes);
        const Square player = m_maze.layout.player;
        worker.children = {{{start, m_countsWalking ? player : m_maze.reach(start, player).first()}}};
        SearchMutex::Lock lock(m_mutex);
        addChildren(worker, lock);
    }

    /// Searches until the worker's meter reads `work`. Gives nothing if there is more to do.
    std::optional<Answer> advanceTo(Worker& worker, std::int64_t work)
    {
        SearchMutex::Lock lock(m_mutex);
        while (worker.meter.work() < work) {
            takeBatch(worker);
            if (worker.batch.empty() && m_busyWorkers == 0) {
                return Answer{m_best};
            }
            if (worker.batch.empty()) {
                lock.whileUnlocked([&] {
                    worker.meter.spend(100);
                    std::this_thread::yield();
                });
                continue;
            }
            ++m_busyWorkers;
            lock.whileUnlocked([&] {
                worker.children.clear();
                for (const auto& [node, index] : worker.batch) {
                    worker.meter.countNode();
                    if (m_countsWalking) {
                        expandByMoves(node, index, worker);
                    } else {
                        expandByPushes(node, index, worker);
                    }
                }
            });
            addChildren(worker, lock);
            --m_busyWorkers;
        }
        return std::nullopt;
    }

private:
    void takeBatch(Worker& worker)
    {
        worker.batch.clear();
        while (worker.batch.size() < worker.batchSize && !m_open.isEmpty() &&
               std::cmp_less(m_open.lowestPriority(), m_bound)) {
            const Index priority = m_open.lowestPriority();
            const Index index = m_open.pop();
            const Node& node = m_nodes[index];
            if (std::cmp_not_equal(node.cost + node.ahead, priority)) {
                continue; // It has been queued again since, with a lower cost.
            }
            if (node.key.boxes == m_maze.ends) { // What is being expanded may still beat it.
                m_best = stepsTo(node);
                m_bound = node.cost;
            } else {
                worker.batch.emplace_back(node, index);
            }
        }
    }

    void expandByPushes(const Node& node, Index index, Worker& worker) const
    {
        const Set& boxes = node.key.boxes;
        const Set reach = m_maze.reach(boxes, node.key.player);
        m_maze.listSteps(boxes, reach, urgentBoxes(m_maze, boxes, reach, true, worker.meter), worker.steps);
        for (const Step step : worker.steps) {
            worker.meter.spend(2 * m_maze.floodWork);
            const Set moved = boxes.after(step);
            if (!m_maze.freezes(moved, step.to)) {
                worker.children.push_back(
                    {{moved, m_maze.reachAfter(step, reach, moved).first()}, index, node.cost + 1});
            }
        }
    }

    /// Corrals prune nothing here, since pushing into one first may take more walking.
    void expandByMoves(const Node& node, Index index, Worker& worker) const
    {
        const Set& boxes = node.key.boxes;
        Set unseen = m_maze.floor - boxes;
        int cost = node.cost + 1;
        for (Set wave = Set::of(node.key.player); wave.any(); wave = m_maze.around(wave) & unseen, ++cost) {
            worker.meter.spend(m_maze.floodWork);
            unseen -= wave;
            m_maze.listSteps(boxes, wave, boxes, worker.steps);
            for (const Step step : worker.steps) {
                worker.meter.spend(m_maze.floodWork);
                const Set moved = boxes.after(step);
                if (!m_maze.freezes(moved, step.to)) {
                    worker.children.push_back({{moved, step.from}, index, cost});
                }
            }
        }
    }

    /// The lock is given up while the new ones are estimated, which is most of the work.
    void addChildren(Worker& worker, SearchMutex::Lock& lock)
    {
        worker.batch.clear();
        for (const Node& child : worker.children) {
            m_nodes.prefetch(child.key);
        }
        for (const Node& child : worker.children) {
            const auto [index, isNew] = m_nodes.insert(child);
            // The estimate may drop by more than a push, so a cheaper way can lead to a closed node.
            if (Node& known = m_nodes[index]; isNew || child.cost < known.cost) {
                known.parent = child.parent;
                known.cost = child.cost;
                if (isNew || known.ahead != unknown) {
                    worker.batch.emplace_back(known, index);
                }
            }
        }
        const int hopeless = m_bound;
        lock.whileUnlocked([&] {
            for (auto& [node, index] : worker.batch) {
                if (node.ahead == unknown) {
                    node.key.boxes.listInto(worker.squares);
                    node.ahead = worker.assignment.costOf(worker.squares).value_or(hopeless);
                }
            }
        });
        for (const auto& [node, index] : worker.batch) {
            Node& known = m_nodes[index];
            known.ahead = node.ahead;
            if (known.cost + known.ahead < m_bound) {
                m_open.push(known.cost + known.ahead, index);
            }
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

    const Maze<Words> m_maze;
    const bool m_countsWalking;

    SearchMutex m_mutex; ///< Guards the members below.
    Meter m_meter;
    Table<Node> m_nodes;
    BucketQueue m_open;
    int m_bound;
    int m_busyWorkers = 0;
    std::optional<Steps> m_best;
};

/// The pushes of the best solution, or nothing if none costs less than `bound`.
template <int Words>
[[nodiscard]] std::optional<Steps> findBestBelow(int bound, Goal goal, const Puzzle& puzzle, Meter& meter)
{
    using Worker = typename OptimalSearch<Words>::Worker;
    Worker first(puzzle, 1, meter);
    Disposable<OptimalSearch<Words>> search(meter.budget());
    search.emplace(puzzle, goal, bound, first);
    const int threads = Bits<Words>::hasShortRows ? threadsOf(meter.budget().options()) : 1;
    if (std::optional<Answer> answer =
            search->advanceTo(first, threads == 1 ? INT64_MAX : meter.work() + tuning::quickWork)) {
        return std::move(answer->pushes);
    }
    return race(threads, meter,
                [&](int /*thread*/, Meter& own) {
                    Worker worker(puzzle, tuning::optimalBatch, own);
                    return search->advanceTo(worker, INT64_MAX).value();
                })
        .pushes;
}

} // namespace puzzlewright::solver
