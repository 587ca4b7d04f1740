#pragma once

#include "core/solver/finder/strategy_runner.h"

#include <bitset>

namespace puzzlewright::solver {

/// Runs several strategies by turns on one thread, where they share what they learn and may meet one another.
/// It can find a solution, but never show that there is none.
template <int Words>
class Finder {
public:
    Finder(const Puzzle& puzzle, const std::vector<Strategy>& strategies, Meter& meter)
        : m_meter(meter)
        , m_allowance(meter, sizeof(Finder))
        , m_forward(puzzle, Sense::Push, meter)
        , m_backward(puzzle, Sense::Pull, meter)
        , m_start{m_forward.origin, m_forward.deadlocks.maze.reach(m_forward.origin, puzzle.layout.player).first()}
        , m_boxCount(m_forward.origin.count())
    {
        for (Random random(1); std::ssize(m_prints) < puzzle.layout.size;) {
            m_prints.push_back(static_cast<std::uint32_t>(random.next() >> (wordBits - printBits)));
        }
        for (const Strategy& strategy : strategies) {
            m_runners.emplace_back(puzzle, strategy, m_forward, m_backward, meter);
        }
    }

    /// Searches until the meter reads `work`, or until it has the pushes of a solution.
    const std::optional<Steps>& advanceTo(std::int64_t work)
    {
        while (!m_solution && m_meter.work() < work) {
            std::ranges::min_element(m_runners, {}, &StrategyRunner<Words>::workPerShare)
                ->takeTurn([this](Search& search, std::int64_t turn) { return run(search, turn); });
        }
        return m_solution;
    }

    /// Calls `visit` with the sense and the steps of each line that has become a search's best, with all its boxes.
    template <typename Visit>
    void forEachNewBest(Visit visit)
    {
        for (const StrategyRunner<Words>& runner : m_runners) {
            for (Search* search : runner.searches()) {
                const Index best = search ? search->newBest() : noIndex;
                if (best != noIndex && search->node(best).key.boxes.count() == m_boxCount) {
                    visit(search->sense(), search->stepsTo(best));
                }
            }
        }
    }

    /// The best line of each search that has all its boxes.
    std::vector<Line> bestLines()
    {
        std::vector<Line> lines;
        for (const StrategyRunner<Words>& runner : m_runners) {
            for (Search* search : runner.searches()) {
                const Index best = search ? search->best() : noIndex;
                if (best != noIndex && search->node(best).key.boxes.count() == m_boxCount) {
                    lines.push_back({search->sense(), search->stepsTo(best)});
                }
            }
        }
        return lines;
    }

private:
    using Set = Bits<Words>;
    using Search = FeatureSearch<Words>;

    static constexpr int printBits = 20;

    bool run(Search& search, std::int64_t work)
    {
        const std::int64_t end = m_meter.work() + work;
        while (!m_solution && !search.isExhausted() && m_meter.work() < end) {
            if (const Index best = search.best(); best != noIndex && !search.node(best).key.boxes.any()) {
                break; // Every box has vanished, so the plan is whole.
            }
            if (const Index index = search.step(); index != noIndex) {
                lookForMeeting(search, index);
            }
        }
        return m_solution.has_value();
    }

    [[nodiscard]] bool isSolved(const Position<Words>& position) const
    {
        const Maze<Words>& maze = m_forward.deadlocks.maze;
        return position.boxes == maze.ends &&
               (maze.layout.finish == noSquare || maze.reach(maze.ends, position.player).has(maze.layout.finish));
    }

    /// Looks one leap ahead for the other end, or for a position that a search from there has seen.
    void lookForMeeting(Search& search, Index index)
    {
        const Position<Words>& position = search.node(index).key;
        if (search.sense() == Sense::Push ? isSolved(position) : position == m_start) {
            join(search.sense(), search.stepsTo(index), {});
            return;
        }
        if (position.boxes.count() != m_boxCount) {
            return;
        }
        const Choices<Words>& choices = search.choices();
        Word print = 0;
        for (const Square box : choices.boxList) {
            print ^= printOf(box);
        }
        m_seen[static_cast<int>(search.sense())].set(print);
        const auto& seen = m_seen[static_cast<int>(reversed(search.sense()))];
        m_meter.spend(std::ssize(choices.all) / 2);
        for (const Choice& choice : choices.all) {
            const Leap leap = choice.leap;
            if (!leap.vanishes && seen[print ^ printOf(leap.from) ^ printOf(leap.to)] && meets(search, index, leap)) {
                return;
            }
        }
    }

    bool meets(Search& search, Index index, Leap leap)
    {
        const Position<Words> next = search.choices().positionAfter(leap);
        for (const StrategyRunner<Words>& runner : m_runners) {
            for (Search* other : runner.searches()) {
                m_meter.spend(5 + Words);
                const Index met = other != nullptr && other->sense() != search.sense() ? other->find(next) : noIndex;
                if (met != noIndex) {
                    Steps steps = search.stepsTo(index);
                    std::ranges::copy(search.stepsOf(index, leap), std::back_inserter(steps));
                    join(search.sense(), std::move(steps), other->stepsTo(met));
                    return true;
                }
            }
        }
        return false;
    }

    [[nodiscard]] Word printOf(Square square) const { return m_prints[square]; }

    void join(Sense sense, Steps own, Steps other)
    {
        Steps& pushes = sense == Sense::Push ? own : other;
        std::ranges::copy(undoing(sense == Sense::Push ? other : own), std::back_inserter(pushes));
        m_solution = std::move(pushes);
    }

    Meter& m_meter;
    Allowance m_allowance;
    Knowledge<Words> m_forward;
    Knowledge<Words> m_backward;
    Position<Words> m_start;
    int m_boxCount;
    std::vector<StrategyRunner<Words>> m_runners;
    std::vector<std::uint32_t> m_prints; ///< By square.
    /// For each sense, fingerprints of the box layouts seen, which rule most meetings out at a glance.
    std::array<std::bitset<1 << printBits>, 2> m_seen;
    std::optional<Steps> m_solution;
};

} // namespace puzzlewright::solver
