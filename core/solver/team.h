#pragma once

#include "core/solver/finder/finder.h"
#include "core/solver/prover/prover.h"
#include "core/solver/relay/lead.h"
#include "core/solver/support/disposal.h"

namespace puzzlewright::solver {

/// One thread's searches of one puzzle: its own finder and a prover that threads may share, by turns.
template <int Words>
class Team {
public:
    using Worker = typename Prover<Words>::Worker;
    /// Gives the finder's strategies for each of its lives.
    using Strategies = std::function<std::vector<Strategy>(int life)>;

    Team(const Puzzle& puzzle, Strategies strategies, Meter& meter)
        : m_puzzle(puzzle)
        , m_strategies(std::move(strategies))
        , m_meter(meter)
        , m_worker(meter.budget())
        , m_prover(meter.budget())
        , m_finder(meter.budget())
    {
        m_worker.emplace(puzzle, meter);
    }

    void makeProver() { m_prover.emplace(m_puzzle, *m_worker); }
    void lendProverTo(Disposable<Prover<Words>>& other) const { other.share(m_prover); }
    void borrowProver(Disposable<Prover<Words>>& lent) { m_prover.take(lent); }

    /// The pushes of an earlier solution may still be good at its beginning and at its end.
    void beginInEarnest(const Steps& earlier)
    {
        if (m_prover) {
            m_prover->turnGreedy();
        }
        takeUp({earlier, undoing(earlier)});
    }

    /// The prover goes on from both of its lines too, as far as they can be played.
    void takeUp(const Lead& lead)
    {
        const bool hasRoom = !m_prover || fitsInMemory([&] {
            m_prover->follow(*m_worker, Sense::Push, lead.pushes);
            m_prover->follow(*m_worker, Sense::Pull, lead.pulls);
        });
        if (!hasRoom) {
            m_prover.reset();
        }
    }

    /// False once both searches have run out of memory for good.
    [[nodiscard]] bool canGoOn() const { return m_prover || m_finderLives > 0; }

    std::optional<Answer> playRound()
    {
        // The more floor, the less the prover can hope for. It keeps a share, since the finder cannot prove "no".
        const std::int64_t percent =
            std::clamp<std::int64_t>(100 * tuning::proverFloor / std::ssize(m_puzzle.layout.floor),
                                     tuning::leastProverPercent, tuning::mostProverPercent);
        const std::int64_t before = m_meter.work();
        if (std::optional<Answer> answer = find(tuning::roundWork * (100 - percent) / 100)) {
            return answer;
        }
        const std::int64_t due = (m_meter.work() - before) * percent / (100 - percent);
        return prove(std::max(due, tuning::roundWork * percent / 100), ++m_rounds % tuning::roundsBetweenLeads == 0);
    }

    std::optional<Answer> prove(std::int64_t work, bool takesLeads = false)
    {
        if (!m_prover) {
            return std::nullopt;
        }
        std::optional<Answer> answer;
        const bool hasRoom = fitsInMemory([&] {
            if (takesLeads && m_finder) {
                m_finder->forEachNewBest(
                    [this](Sense sense, const Steps& steps) { m_prover->follow(*m_worker, sense, steps); });
            }
            answer = m_prover->advanceTo(*m_worker, m_meter.work() + work);
        });
        const Budget& budget = m_meter.budget();
        const bool crowdsFinder = m_finder && budget.bytes() > budget.options().memoryBudget / 8 * 7;
        if (!answer && (!hasRoom || crowdsFinder)) {
            m_prover.reset();
        }
        return answer;
    }

    [[nodiscard]] std::vector<Line> bestLines() { return m_finder ? m_finder->bestLines() : std::vector<Line>{}; }

private:
    std::optional<Answer> find(std::int64_t work)
    {
        if (m_finderLives == 0) {
            return std::nullopt;
        }
        std::optional<Steps> pushes;
        const bool hasRoom = fitsInMemory([&] {
            if (!m_finder) {
                m_finder.emplace(m_puzzle, m_strategies(tuning::finderLives - m_finderLives), m_meter);
            }
            pushes = m_finder->advanceTo(m_meter.work() + work);
        });
        if (!hasRoom) { // It starts afresh, with other seeds.
            m_finder.reset();
            --m_finderLives;
        }
        return pushes ? std::optional(Answer{std::move(pushes)}) : std::nullopt;
    }

    const Puzzle& m_puzzle;
    Strategies m_strategies;
    Meter& m_meter;
    Disposable<Worker> m_worker;
    Disposable<Prover<Words>> m_prover;
    Disposable<Finder<std::max(Words, 2)>> m_finder;
    int m_finderLives = tuning::finderLives;
    int m_rounds = 0;
};

} // namespace puzzlewright::solver
