#pragma once

#include "core/solver/board/walking.h"
#include "core/solver/finder/finder.h"
#include "core/solver/prover/prover.h"
#include "core/solver/pruning/memory.h"
#include "core/solver/support/disposal.h"
#include "core/solver/support/race.h"

#include <deque>

namespace puzzlewright::solver {

/// One thread's part in the search for any solution: its own finder and the common prover, by turns.
template <int Words>
class Portfolio {
public:
    using Worker = typename Prover<Words>::Worker;

    Portfolio(const Puzzle& puzzle, Meter& meter)
        : m_puzzle(puzzle)
        , m_meter(meter)
        , m_worker(meter.budget())
        , m_prover(meter.budget())
        , m_finder(meter.budget())
    {
        m_worker.emplace(puzzle, meter);
    }

    /// Makes the prover, and gives it the time in which it settles most small boards, before anything else is set up.
    std::optional<Answer> tryQuickly()
    {
        m_prover.emplace(m_puzzle, *m_worker);
        const std::int64_t boxes = std::ssize(m_puzzle.layout.boxes);
        return prove(tuning::quickWork / std::max<std::int64_t>(1, 1 + boxes - tuning::boxesInQuickTry));
    }

    /// The pushes of an earlier solution may still be good at its beginning and at its end.
    void beginInEarnest(const Steps& earlier)
    {
        if (m_prover) {
            m_prover->turnGreedy();
            m_prover->follow(*m_worker, Sense::Push, earlier);
            m_prover->follow(*m_worker, Sense::Pull, undoing(earlier));
        }
    }

    void lendProverTo(Disposable<Prover<Words>>& other) const { other.share(m_prover); }
    void borrowProver(Disposable<Prover<Words>>& lent) { m_prover.take(lent); }

    Answer run(int thread, int threads)
    {
        // The more floor, the less the prover can hope for. It keeps a share, since only it can prove "no".
        const std::int64_t percent =
            std::clamp<std::int64_t>(100 * tuning::proverFloor / std::ssize(m_puzzle.layout.floor),
                                     tuning::leastProverPercent, tuning::mostProverPercent);
        for (int round = 1; m_prover || m_finderLives > 0; ++round) {
            const std::int64_t before = m_meter.work();
            if (std::optional<Answer> answer = find(tuning::roundWork * (100 - percent) / 100, thread, threads)) {
                return std::move(*answer);
            }
            const std::int64_t due = (m_meter.work() - before) * percent / (100 - percent);
            const bool takesLeads = round % tuning::roundsBetweenLeads == 0;
            if (std::optional<Answer> answer = prove(std::max(due, tuning::roundWork * percent / 100), takesLeads)) {
                return std::move(*answer);
            }
        }
        throw Interrupted{Cause::OutOfMemory};
    }

private:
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

    std::optional<Answer> find(std::int64_t work, int thread, int threads)
    {
        if (m_finderLives == 0) {
            return std::nullopt;
        }
        std::optional<Steps> pushes;
        const bool hasRoom = fitsInMemory([&] {
            if (!m_finder) {
                m_finder.emplace(m_puzzle, strategiesFor(thread, threads, tuning::finderLives - m_finderLives),
                                 m_meter);
            }
            pushes = m_finder->advanceTo(m_meter.work() + work);
        });
        if (!hasRoom) { // It starts afresh, with other seeds.
            m_finder.reset();
            --m_finderLives;
        }
        return pushes ? std::optional(Answer{std::move(pushes)}) : std::nullopt;
    }

    template <typename Work>
    static bool fitsInMemory(Work work)
    {
        try {
            work();
        } catch (const Interrupted& interrupted) {
            if (interrupted.cause != Cause::OutOfMemory) {
                throw;
            }
            return false;
        }
        return true;
    }

    const Puzzle& m_puzzle;
    Meter& m_meter;
    Disposable<Worker> m_worker;
    Disposable<Prover<Words>> m_prover;
    Disposable<Finder<std::max(Words, 2)>> m_finder;
    int m_finderLives = tuning::finderLives;
};

template <int Words>
[[nodiscard]] Answer findAnySolution(const Puzzle& puzzle, Meter& meter)
{
    const Options& options = meter.budget().options();
    Portfolio<Words> first(puzzle, meter);
    if (std::optional<Answer> answer = first.tryQuickly()) {
        return std::move(*answer);
    }
    if (options.memory) {
        options.memory->recall(puzzle.layout, puzzle.learnt, meter);
    }
    first.beginInEarnest(pushesOf(puzzle.layout, options.previousSolution));
    const int threads = threadsOf(options);
    std::deque<Disposable<Prover<Words>>> loans;
    for (int thread = 1; thread < threads; ++thread) {
        first.lendProverTo(loans.emplace_back(meter.budget()));
    }
    return race(threads, meter, [&](int thread, Meter& own) {
        if (thread == 0) {
            return first.run(thread, threads);
        }
        Portfolio<Words> other(puzzle, own);
        other.borrowProver(loans[thread - 1]);
        return other.run(thread, threads);
    });
}

} // namespace puzzlewright::solver
