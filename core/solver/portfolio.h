#pragma once

#include "core/solver/disposal.h"
#include "core/solver/finder/finder.h"
#include "core/solver/prover.h"
#include "core/solver/race.h"

namespace puzzlewright::solver {

/// One thread's part in the search for any solution: a finder, and on the first thread the prover too, by turns.
template <int Words>
class Portfolio {
public:
    Portfolio(const Puzzle& puzzle, int thread, int threads, Meter& meter)
        : m_puzzle(puzzle)
        , m_thread(thread)
        , m_threads(threads)
        , m_meter(meter)
        , m_prover(meter.budget())
        , m_finder(meter.budget())
    {
        if (thread == 0) {
            m_prover.emplace(puzzle, meter);
        }
    }

    /// Gives the prover the time in which it settles most small boards, before anything else is set up.
    std::optional<Answer> tryQuickly()
    {
        constexpr std::int64_t work = 2'000'000;
        const std::int64_t boxes = std::ssize(m_puzzle.layout.boxes);
        return prove(work / std::max<std::int64_t>(1, boxes - 7));
    }

    Answer run()
    {
        // The more boxes, the less the prover can hope for. It keeps a share, since it alone can say no.
        const std::int64_t boxes = std::ssize(m_puzzle.layout.boxes);
        const std::int64_t finderTurns = std::clamp<std::int64_t>(boxes - 4, 1, 10) / m_threads;
        constexpr std::int64_t turn = 200'000;
        while (m_prover || m_finderLives > 0) {
            const std::int64_t before = m_meter.work();
            if (std::optional<Answer> answer = find(turn * std::max<std::int64_t>(1, finderTurns))) {
                return std::move(*answer);
            }
            const std::int64_t spent = m_meter.work() - before;
            if (std::optional<Answer> answer = prove(std::max(turn, spent / std::max<std::int64_t>(1, finderTurns)))) {
                return std::move(*answer);
            }
        }
        throw Interrupted{Cause::OutOfMemory};
    }

private:
    std::optional<Answer> prove(std::int64_t work)
    {
        if (!m_prover) {
            return std::nullopt;
        }
        std::optional<Answer> answer;
        const bool hasRoom = fitsInMemory([&] { answer = m_prover->advanceTo(m_meter.work() + work); });
        const Budget& budget = m_meter.budget();
        const bool crowdsFinder = m_finder && budget.bytes() > budget.options().memoryBudget / 8 * 7;
        if (!answer && (!hasRoom || crowdsFinder)) {
            m_prover.reset();
        }
        return answer;
    }

    std::optional<Answer> find(std::int64_t work)
    {
        if (m_finderLives == 0) {
            return std::nullopt;
        }
        std::optional<Steps> pushes;
        const bool hasRoom = fitsInMemory([&] {
            if (!m_finder) {
                m_finder.emplace(m_puzzle, strategiesFor(m_thread, m_threads, mostFinderLives - m_finderLives),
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

    static constexpr int mostFinderLives = 10;

    const Puzzle& m_puzzle;
    int m_thread;
    int m_threads;
    Meter& m_meter;
    Disposable<Prover<Words>> m_prover;
    Disposable<Finder<std::max(Words, 5)>> m_finder; ///< Small boards seldom need it, so they share one instance.
    int m_finderLives = mostFinderLives;
};

template <int Words>
[[nodiscard]] Answer findAnySolution(const Puzzle& puzzle, Meter& meter)
{
    constexpr int mostThreads = 256;
    const int threads = std::clamp(meter.budget().options().threads, 1, mostThreads);
    Portfolio<Words> first(puzzle, 0, threads, meter);
    if (std::optional<Answer> answer = first.tryQuickly()) {
        return std::move(*answer);
    }
    return race(threads, meter, [&](int thread, Meter& own) {
        return thread == 0 ? first.run() : Portfolio<Words>(puzzle, thread, threads, own).run();
    });
}

} // namespace puzzlewright::solver
