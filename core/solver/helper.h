#pragma once

#include "core/solver/board/puzzle.h"
#include "core/solver/support/disposal.h"

namespace puzzlewright::solver {

/// A search that is made when its first turn comes, and made again with another seed if memory has run out.
template <typename Search>
class Helper {
public:
    Helper(const Puzzle& puzzle, std::uint64_t seed, Meter& meter)
        : m_puzzle(puzzle)
        , m_seed(seed << 32)
        , m_meter(meter)
        , m_search(meter.budget())
    {
    }

    /// Calls `play` with the search.
    template <typename Play>
    void takeTurn(Play play)
    {
        const bool hasRoom = fitsInMemory([&] {
            if (!m_search) {
                m_search.emplace(m_puzzle, m_seed++, m_meter);
            }
            play(*m_search);
        });
        if (!hasRoom) {
            m_search.reset();
        }
    }

private:
    const Puzzle& m_puzzle;
    std::uint64_t m_seed;
    Meter& m_meter;
    Disposable<Search> m_search;
};

} // namespace puzzlewright::solver
