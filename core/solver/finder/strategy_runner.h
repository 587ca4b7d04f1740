#pragma once

#include "core/solver/finder/feature_search.h"
#include "core/solver/finder/plan_judge.h"
#include "core/solver/finder/sink_judge.h"
#include "core/solver/finder/spread_judge.h"
#include "core/solver/finder/steer_judge.h"
#include "core/solver/support/disposal.h"

namespace puzzlewright::solver {

/// What one thread's searches in one sense know and learn.
template <int Words>
struct Knowledge {
    Knowledge(const Puzzle& puzzle, Sense sense, Meter& meter)
        : deadlocks(puzzle, sense, meter)
        , terrain(puzzle, deadlocks.maze, meter)
        , origin(Bits<Words>::of(puzzle.distances(reversed(sense)).ends()))
    {
    }

    Deadlocks<Words> deadlocks;
    Terrain<Words> terrain;
    Bits<Words> origin; ///< Where the boxes are when such a search begins.
};

/// Runs one strategy: it starts and restarts its scout and its driver, and gives them turns.
template <int Words>
class StrategyRunner {
public:
    using Search = FeatureSearch<Words>;

    StrategyRunner(const Puzzle& puzzle, const Strategy& strategy, Knowledge<Words>& forward,
                   Knowledge<Words>& backward, Meter& meter)
        : m_puzzle(puzzle)
        , m_strategy(strategy)
        , m_forward(forward)
        , m_backward(backward)
        , m_meter(meter)
    {
    }

    /// The runner with the least has the next turn.
    [[nodiscard]] std::int64_t workPerShare() const { return m_work * m_workLeft / m_strategy.share; }
    /// Either may be null.
    [[nodiscard]] std::array<Search*, 2> searches() const { return {m_scout.get(), m_driver.get()}; }

    /// `run` takes a search and the work to spend on it, and tells whether it has found a solution.
    template <typename Run>
    void takeTurn(Run run)
    {
        // Turns grow with the work done, so that setting up and starting again stay a small part of it.
        const std::int64_t turn =
            std::max(shortestTurn(), m_work / (m_strategy.roves ? tuning::rovingTurnDivisor : tuning::turnDivisor));
        const std::int64_t before = m_meter.work();
        prepareScout();
        if (run(*m_scout, turn / 2)) {
            return;
        }
        prepareDriver();
        if (m_driver && run(*m_driver, turn)) {
            return;
        }
        m_driverWork += turn;
        ++m_turns;
        // A strategy with nothing left to try must still give way.
        m_work += std::max(std::min(turn / 2, mostIdleWork), m_meter.work() - before);
        m_workLeft = workLeft();
        m_meter.spend(1000);
    }

private:
    using Set = Bits<Words>;
    using Scout = Strategy::Scout;

    static constexpr std::int64_t mostIdleWork = 10'000'000;

    Knowledge<Words>& knowledgeOf(Sense sense) { return sense == Sense::Push ? m_forward : m_backward; }

    /// A driver's chance to win in its next turn falls about as the work that it has left grows.
    int workLeft()
    {
        const Index best = m_driver && !m_driver->isExhausted() ? m_driver->best() : noIndex;
        const int left = best == noIndex ? 2 * m_forward.origin.count() : m_driver->node(best).remaining;
        return (1 + left) * (m_strategy.scout == Scout::Spread ? tuning::stagesForAstray : 1);
    }

    /// Enough to take each box straight home, so that a large but easy board falls to the first strategy.
    [[nodiscard]] std::int64_t shortestTurn() const
    {
        const std::int64_t boxes = std::ssize(m_puzzle.layout.boxes);
        const std::int64_t nodeWork = 4 * boxes * std::ssize(m_puzzle.layout.floor) + 500 * Words;
        return std::clamp<std::int64_t>(tuning::leapsForBox * boxes * nodeWork, 100'000, 500'000'000);
    }

    void prepareScout()
    {
        if (m_strategy.roves && m_turns == tuning::turnsBeforeRoving) {
            discardAndWait(std::move(m_scout), m_meter.budget());
            discardAndWait(std::move(m_driver), m_meter.budget());
            m_strategy = variationOf(m_strategy);
            m_guide = noIndex;
            m_turns = 0;
        }
        const Sense sense = reversed(m_strategy.sense);
        Knowledge<Words>& known = knowledgeOf(sense);
        if (!m_scout && m_strategy.scout == Scout::Sink) {
            renew(m_scout, sense,
                  std::make_unique<SinkJudge<Words>>(known.deadlocks, known.terrain, known.origin, m_strategy.sinkStyle,
                                                     m_strategy.seed));
        } else if (!m_scout) {
            renew(m_scout, sense,
                  std::make_unique<SpreadJudge<Words>>(known.deadlocks.maze, known.terrain, known.origin));
        } else if (m_strategy.scout == Scout::Spread && m_turns % 8 == 7 && m_driver && m_driver->best() != noIndex) {
            // Both ends are loose by now, so each steers for the other.
            renew(m_scout, sense, steeringTo(m_driver->node(m_driver->best()).key.boxes, sense));
            m_guide = noIndex;
        }
    }

    void prepareDriver()
    {
        const Index best = m_scout->best();
        if (best == noIndex || best == m_guide) {
            return;
        }
        const Set& boxes = m_scout->node(best).key.boxes;
        // A slightly better guide is not worth losing a young search for.
        if (m_guide != noIndex && m_driverWork <= m_work / 3 && !m_driver->isExhausted() && boxes.any()) {
            return;
        }
        m_guide = best;
        m_driverWork = 0;
        if (m_strategy.scout == Scout::Spread) {
            renew(m_driver, m_strategy.sense, steeringTo(boxes, m_strategy.sense));
        } else {
            Knowledge<Words>& known = knowledgeOf(m_strategy.sense);
            renew(m_driver, m_strategy.sense,
                  std::make_unique<PlanJudge<Words>>(known.deadlocks.maze, known.terrain, stages(), m_strategy.isEager,
                                                     m_meter));
        }
    }

    std::unique_ptr<Judge<Words>> steeringTo(const Set& aim, Sense sense)
    {
        return std::make_unique<SteerJudge<Words>>(m_puzzle, sense, aim, m_meter);
    }

    /// The scout's line, backward.
    std::vector<Set> stages()
    {
        std::vector<Set> stages;
        for (Index index = m_guide; index != noIndex; index = m_scout->node(index).parent) {
            m_meter.spend(Words);
            stages.push_back(m_scout->node(index).key.boxes);
        }
        // Unless boxes have vanished, the line is too specific to follow.
        if (!m_strategy.parks || stages.front().count() == stages.back().count()) {
            for (std::size_t stage = stages.size() - 1; stage > 0; --stage) {
                stages[stage - 1] &= stages[stage];
            }
        }
        stages.erase(std::unique(stages.begin(), stages.end()), stages.end());
        return stages;
    }

    void renew(std::unique_ptr<Search>& search, Sense sense, std::unique_ptr<Judge<Words>> judge)
    {
        Knowledge<Words>& known = knowledgeOf(sense);
        auto next = std::make_unique<Search>(known.deadlocks, std::move(judge), known.origin, m_strategy.seed + m_turns,
                                             m_meter);
        if (search) {
            next->inherit(*search);
        }
        discardAndWait(std::exchange(search, std::move(next)), m_meter.budget());
    }

    const Puzzle& m_puzzle;
    Strategy m_strategy;
    Knowledge<Words>& m_forward;
    Knowledge<Words>& m_backward;
    Meter& m_meter;
    std::unique_ptr<Search> m_scout;
    std::unique_ptr<Search> m_driver;
    Index m_guide = noIndex; ///< The scout's node that the driver follows.
    int m_turns = 0;
    int m_workLeft = 1;
    std::int64_t m_work = 0;
    std::int64_t m_driverWork = 0; ///< Since it got its guide.
};

} // namespace puzzlewright::solver
