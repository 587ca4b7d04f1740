#pragma once

#include "core/solver/board/puzzle.h"
#include "core/solver/support/disposal.h"
#include "core/solver/tuning.h"

namespace puzzlewright::solver {

/// A search that is made when its first turn comes, and made again a few times if it has filled the memory.
template <typename Search>
class Helper {
public:
    Helper(const Puzzle& puzzle, std::uint64_t seed, Meter& meter)
        : m_puzzle(puzzle)
        , m_seed(seed)
        , m_meter(meter)
        , m_search(meter.budget())
    {
    }

    /// Whether it has had less than that part of the thread's work, if that had begun `headStart` sooner.
    [[nodiscard]] bool isOwed(int percent, std::int64_t headStart = 0) const
    {
        return m_lives > 0 && 100 * m_work < percent * (m_meter.work() + headStart);
    }

    /// Calls `play` with the search.
    template <typename Play>
    void takeTurn(Play play)
    {
        const std::int64_t before = m_meter.work();
        const bool hasRoom = fitsInMemory([&] {
            if (!m_search) {
                m_search.emplace(m_puzzle, m_seed * tuning::lives + m_lives, m_meter);
            }
            play(*m_search);
        });
        if (!hasRoom) {
            m_search.reset();
            --m_lives;
        }
        m_work += std::max<std::int64_t>(1000, m_meter.work() - before);
    }

private:
    const Puzzle& m_puzzle;
    std::uint64_t m_seed;
    Meter& m_meter;
    Disposable<Search> m_search;
    int m_lives = tuning::lives;
    std::int64_t m_work = 0;
};

} // namespace puzzlewright::solver
