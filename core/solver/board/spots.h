#pragma once

#include "core/base/random.h"
#include "core/solver/board/maze.h"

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
        m_waves.assign(1, from);
        while (!m_waves.back().meets(to)) {
            m_waves.push_back(widened(m_waves.back()));
        }
        Set way;
        for (Set next = to; !m_waves.empty(); m_waves.pop_back()) {
            const Set square = Set::of(anyOf(next & m_waves.back()));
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
    std::vector<Set> m_waves;
};

} // namespace puzzlewright::solver
