#pragma once

#include "core/base/random.h"
#include "core/solver/board/maze.h"
#include "core/solver/support/pool.h"

namespace puzzlewright::solver {

/// Picks squares, ways and areas of the floor at random.
template <int Words>
class Spots {
public:
    using Set = Bits<Words>;

    Spots(const Maze<Words>& maze, Random& random, Meter& meter)
        : m_maze(maze)
        , m_random(random)
        , m_meter(meter)
        , m_waves(meter)
    {
    }

    /// There must be one.
    [[nodiscard]] Square anyOf(const Set& squares) const
    {
        m_meter.spend(Words);
        auto square = squares.begin();
        for (int skipped = m_random.below(squares.count()); skipped > 0; --skipped) {
            ++square;
        }
        return *square;
    }

    /// One of the shortest walks between two sets of squares, as if there were no boxes. Neither may be empty.
    [[nodiscard]] Set walk(const Set& from, const Set& to)
    {
        m_waves.shrinkTo(0);
        for (Set wave = from;; wave = widened(wave)) {
            m_waves.add(wave);
            if (wave.meets(to)) {
                break;
            }
        }
        Set way;
        Set next = to;
        for (Index waves = m_waves.size(); waves > 0; --waves) {
            const Set square = Set::of(anyOf(next & m_waves[waves - 1]));
            way |= square;
            next = m_maze.around(square);
        }
        return way;
    }

    /// The area, grown unevenly until it holds so many `more` of the boxes.
    [[nodiscard]] Set grown(Set area, const Set& boxes, int more) const
    {
        const int wanted = std::min((area & boxes).count() + more, boxes.count());
        while ((area & boxes).count() < wanted) {
            Set wider = widened(area);
            for (Word& word : wider.words) {
                word &= m_random.next() | m_random.next();
            }
            area |= wider;
        }
        return area;
    }

    [[nodiscard]] Set widened(const Set& area) const
    {
        m_meter.spend(Words);
        return area | (m_maze.around(area) & m_maze.floor);
    }

private:
    const Maze<Words>& m_maze;
    Random& m_random;
    Meter& m_meter;
    Pool<Set> m_waves;
};

} // namespace puzzlewright::solver
