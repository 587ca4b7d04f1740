#pragma once

#include "core/solver/board/maze.h"
#include "core/solver/support/table.h"

namespace puzzlewright::solver {

/// Whether every end can still get a box of its own, once frozen boxes count as walls.
template <int Words>
class EndMatching {
public:
    using Set = Bits<Words>;

    EndMatching(const Maze<Words>& maze, Meter& meter)
        : m_maze(maze)
        , m_meter(meter)
        , m_floors(meter)
        , m_sources(meter)
        , m_endOfBox(maze.layout.size)
    {
    }

    /// `ends` are some of the maze's, as many as there are boxes.
    [[nodiscard]] bool isPossible(const Set& boxes, Square player, const Set& ends)
    {
        m_meter.spend(4 * m_maze.floodWork);
        const Set frozen = m_maze.frozen(boxes, boxes);
        const Set floor = frozen.any() ? m_maze.reach(frozen, player) : m_maze.floor;
        if (boxes - floor != ends - floor) {
            return false;
        }
        if (!m_maze.distances.knowsEachEnd()) {
            return true;
        }
        Index sources = sourcesOn(floor);
        m_spare = boxes & floor;
        m_boxes = m_spare;
        for (const Square end : m_maze.ends& floor) {
            Set untried = m_boxes;
            if (ends.has(end) && !supply(sources, untried)) {
                return false;
            }
            ++sources;
        }
        return true;
    }

private:
    struct Floor {
        Set key;
        Index firstSources = 0;
    };

    /// Where the sets begin that tell, for each end on this floor, the squares from which a box can reach it.
    Index sourcesOn(const Set& floor)
    {
        if (const Index known = m_floors.find(floor); known != noIndex) {
            return m_floors[known].firstSources;
        }
        const Index first = m_sources.size();
        const LoneBox loneBox(m_maze.layout, (m_maze.floor - floor).list());
        m_meter.spend(2 * LoneBox::workFor(m_maze.layout));
        for (const Square end : m_maze.ends& floor) {
            m_meter.spend(LoneBox::workFor(m_maze.layout));
            m_sources.add(m_maze.reached(loneBox.distancesTo({&end, 1}, m_maze.sense)));
        }
        m_floors.insert({floor, first});
        return first;
    }

    /// Gives an end a spare box, or takes one from an end that can get another.
    bool supply(Index end, Set& untried)
    {
        m_meter.spend(Words);
        const Set& sources = m_sources[end];
        if (sources.meets(m_spare)) {
            const Square box = firstOfBoth(sources, m_spare);
            m_spare.remove(box);
            m_endOfBox[box] = end;
            return true;
        }
        while (sources.meets(untried)) {
            const Square box = firstOfBoth(sources, untried);
            untried.remove(box);
            if (supply(m_endOfBox[box], untried)) {
                m_endOfBox[box] = end;
                return true;
            }
        }
        return false;
    }

    /// Builds no set, which on a huge board would overflow the stack in `supply`.
    static Square firstOfBoth(const Set& one, const Set& other)
    {
        int i = 0;
        while (i + 1 < Words && (one.words[i] & other.words[i]) == 0) {
            ++i;
        }
        return i * wordBits + std::countr_zero(one.words[i] & other.words[i]);
    }

    const Maze<Words>& m_maze;
    Meter& m_meter;
    Table<Floor> m_floors;
    Pool<Set> m_sources;
    Set m_boxes;
    Set m_spare;
    std::vector<Index> m_endOfBox;
};

} // namespace puzzlewright::solver
