#pragma once

#include "core/solver/answer.h"
#include "core/solver/prover/expander.h"
#include "core/solver/prover/meeting.h"
#include "core/solver/prover/novelty.h"
#include "core/solver/support/search_mutex.h"

namespace puzzlewright::solver {

/// Pushes from the start and pulls from the solved board, best first, with sound prunings only. Where the two
/// searches meet there is a solution, and if either runs dry there is none. Each thread brings its own `Worker`.
template <int Words>
class Prover {
    using Set = Bits<Words>;
    using Child = typename Expander<Words>::Child;

public:
    /// What each thread has for itself.
    struct Worker {
        Worker(const Puzzle& puzzle, Meter& meter)
            : meter(meter)
            , expanders{{{puzzle, Sense::Push, meter}, {puzzle, Sense::Pull, meter}}}
        {
        }

        Meter& meter;
        std::array<Expander<Words>, 2> expanders;
        std::vector<std::pair<Position<Words>, Index>> batch;
        std::vector<Child> children;
        std::array<unsigned, 2> batches{};
    };

    Prover(const Puzzle& puzzle, Worker& worker)
        : m_meter(worker.meter.budget())
        , m_nodes(m_meter)
        , m_sides{{{puzzle.layout, m_meter}, {puzzle.layout, m_meter}}}
    {
        const Maze<Words>& maze = worker.expanders[0].maze;
        const Set& start = worker.expanders[1].maze.ends;
        m_roots[0] = {{start, maze.reach(start, puzzle.layout.player).first()}};
        add(0, {m_roots[0].front()});
        maze.forEachFinish(maze.ends, worker.meter, [&](const Set& region) {
            add(1, {m_roots[1].emplace_back(Position<Words>{maze.ends, region.first()})});
        });
    }

    /// From now on it seeks any solution soon, not a short one. Call it before a second thread joins.
    void turnGreedy()
    {
        m_isGreedy = true;
        for (Side& side : m_sides) {
            std::vector<Index> waiting;
            while (!side.open.isEmpty()) {
                waiting.push_back(side.open.pop());
            }
            for (const Index index : waiting) {
                side.open.push(m_nodes[index].rank, index);
            }
        }
    }

    /// Adds the positions along steps from either end, for as long as they can be made.
    void follow(Worker& worker, Sense sense, const Steps& steps)
    {
        const auto side = static_cast<std::size_t>(sense);
        const Maze<Words>& maze = worker.expanders[side].maze;
        Position<Words> position = m_roots[0].front();
        if (sense == Sense::Pull && !steps.empty()) {
            position = {worker.expanders[0].maze.ends, steps.front().to};
            if (!(maze.floor - position.boxes).has(position.player)) {
                return;
            }
            position.player = maze.reach(position.boxes, position.player).first();
        }
        const SearchMutex::Lock lock(m_mutex);
        Index index = m_nodes.find(position);
        for (auto step = steps.begin(); step != steps.end() && index != noIndex && !m_solution; ++step) {
            worker.children.clear();
            worker.expanders[side].expandBox(m_nodes[index].key, index, step->from, worker.children);
            const auto next = std::ranges::find_if(worker.children, [&](const Child& child) {
                return (child.position.boxes - m_nodes[index].key.boxes).has(step->to);
            });
            index = next == worker.children.end() ? noIndex : add(side, *next);
        }
    }

    /// Searches until the worker's meter reads `work`. Gives nothing if there is more to do.
    std::optional<Answer> advanceTo(Worker& worker, std::int64_t work)
    {
        SearchMutex::Lock lock(m_mutex);
        while (!m_solution && worker.meter.work() < work) {
            if (std::ranges::any_of(m_sides, &Side::isDry)) {
                return Answer{};
            }
            const std::size_t side = nextSide();
            takeBatch(m_sides[side], worker);
            const bool learns = m_isGreedy || ++m_expansions >= tuning::expansionsBeforeLearning;
            const std::int64_t before = worker.meter.work();
            bool isLost = false;
            ++m_sides[side].busyWorkers;
            lock.whileUnlocked([&] {
                isLost = learns && areRootsDead(worker, m_isGreedy ? side : 0);
                worker.meter.spend(1);
                worker.children.clear();
                for (const auto& [position, index] : worker.batch) {
                    worker.expanders[side].expand(position, index, worker.children);
                }
            });
            for (const Child& child : worker.children) {
                m_nodes.prefetch(child.position);
            }
            for (const Child& child : worker.children) {
                add(side, child);
            }
            m_sides[side].work += worker.meter.work() - before;
            --m_sides[side].busyWorkers;
            if (isLost) {
                return Answer{};
            }
        }
        return m_solution ? std::optional(Answer{m_solution}) : std::nullopt;
    }

private:
    struct Node {
        Position<Words> key;
        Index parent = noIndex;
        Index depth : 30 = 0;
        Index side : 1 = 0;
        Index isTaken : 1 = 0;
        Index rank = 0; ///< Its greedy priority.
    };

    struct Side {
        Side(const Layout& layout, Meter& meter)
            : open(meter)
            , novel(meter)
            , novelty(layout, meter)
        {
        }
        [[nodiscard]] bool isDry() const { return open.isEmpty() && busyWorkers == 0; }

        BucketQueue open;
        BucketQueue novel; ///< The open positions that are also novel.
        Novelty<Words> novelty;
        int busyWorkers = 0;
        int turns = 0;
        std::int64_t work = 0;
    };

    /// The smaller frontier is the likelier to run dry, and has fewer ways to go wrong.
    [[nodiscard]] std::size_t nextSide() const
    {
        const auto& [pushes, pulls] = m_sides;
        if (!m_isGreedy) {
            return pushes.open.size() <= pulls.open.size() ? 0 : 1;
        }
        if (pushes.open.isEmpty() || pulls.open.isEmpty()) {
            return pushes.open.isEmpty() ? 1 : 0;
        }
        if (pushes.work > pulls.work || pushes.work * tuning::mostPullShare < pulls.work) {
            return pushes.work < pulls.work ? 0 : 1;
        }
        return pushes.open.size() <= pulls.open.size() / tuning::pullBias ? 0 : 1;
    }

    void takeBatch(Side& side, Worker& worker)
    {
        worker.batch.clear();
        const std::size_t size = m_isGreedy && Set::hasShortRows ? tuning::greedyBatch : 1;
        while (worker.batch.size() < size && !side.open.isEmpty()) {
            const bool takesNovel = ++side.turns % (tuning::novelTurns + 1) != 0 && !side.novel.isEmpty();
            const Index index = (takesNovel ? side.novel : side.open).pop();
            if (Node& node = m_nodes[index]; node.isTaken == 0) {
                node.isTaken = 1;
                worker.batch.emplace_back(node.key, index);
            }
        }
    }

    /// Tests the roots repeatedly, since a corral that keeps coming up gets a longer search.
    bool areRootsDead(Worker& worker, std::size_t side) const
    {
        if (worker.batches[side]++ % (m_isGreedy ? 64 / tuning::greedyBatch : 64) != 0) {
            return false;
        }
        Expander<Words>& expander = worker.expanders[side];
        expander.startLearning();
        return std::ranges::all_of(m_roots[side], [&](const Position<Words>& root) { return expander.isDead(root); });
    }

    /// Positions of a kind are about as far from the end, by each measure.
    static std::size_t kindOf(const Child& child)
    {
        const int shut = std::min<int>(7, std::bit_width(static_cast<unsigned>(child.shut)));
        return 64 * child.astray + 8 * shut + child.ahead / 8 % 8;
    }

    Index add(std::size_t side, const Child& child)
    {
        const Index depth = child.parent == noIndex ? 0 : m_nodes[child.parent].depth + 1;
        const Index rank = tuning::aheadWeight * child.ahead + tuning::astrayWeight * child.astray +
                           tuning::shutWeight * child.shut +
                           tuning::tightnessWeight * std::max(0, child.tightness - tuning::leastTightness);
        const Node node{child.position, child.parent, depth, static_cast<Index>(side), 0, rank};
        const auto [index, isNew] = m_nodes.insert(node);
        Node& known = m_nodes[index];
        if (isNew) {
            m_sides[side].open.push(m_isGreedy ? rank : depth + tuning::greed * child.ahead, index);
            if (m_isGreedy && m_sides[side].novelty.isNovel(node.key.boxes, kindOf(child))) {
                m_sides[side].novel.push(rank, index);
            }
        } else if (known.side != side) {
            joinInto(m_solution, m_nodes, side == 0 ? node : known, side == 0 ? known : node);
        } else if (depth < known.depth) { // A shorter way to it shortens the solution.
            known.parent = node.parent;
            known.depth = depth;
        }
        return index;
    }

    std::array<std::vector<Position<Words>>, 2> m_roots;
    bool m_isGreedy = false;

    SearchMutex m_mutex; ///< Guards the members below.
    Meter m_meter;
    Table<Node> m_nodes;
    std::array<Side, 2> m_sides; ///< By `Sense`.
    std::optional<Steps> m_solution;
    int m_expansions = 0;
};

} // namespace puzzlewright::solver
