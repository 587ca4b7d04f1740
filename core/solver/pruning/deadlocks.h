#pragma once

#include "core/solver/board/puzzle.h"
#include "core/solver/pruning/corral.h"
#include "core/solver/pruning/end_matching.h"
#include "core/solver/pruning/patterns.h"
#include "core/solver/tuning.h"

#include <algorithm>

namespace puzzlewright::solver {

enum class Fate : std::uint8_t { Open, Alive, Dead };

/// Proves positions dead by searching a few of their boxes, and learns the smallest group that is to blame.
///
/// It takes the boxes around an area that the player cannot enter, and tries to clear them. A box that leaves such
/// areas is taken off the board, which only makes the rest easier: so if every line fails, the position is dead.
template <int Words>
class Deadlocks {
public:
    using Set = Bits<Words>;

    Deadlocks(const Puzzle& puzzle, Sense sense, Meter& meter)
        : maze(puzzle.layout, puzzle.distances(sense))
        , patterns(puzzle.layout, (*puzzle.learnt)[static_cast<std::size_t>(sense)], meter)
        , matching(maze, meter)
        , m_meter(meter)
        , m_groups(meter)
        , m_visits(meter)
    {
    }

    /// The quick tests, for a position whose box on `moved` has just arrived.
    [[nodiscard]] bool isKnownDead(const Set& boxes, Square moved, Square player) const
    {
        m_meter.spend(maze.floodWork);
        return maze.freezes(boxes, moved) || patterns.matchAt(moved, boxes, player);
    }

    /// The slow tests. `ends` are those of the maze that these boxes must fill.
    [[nodiscard]] bool isDead(const Set& boxes, const Set& reach, const Set& ends)
    {
        patterns.catchUp();
        return !matching.isPossible(boxes, reach.first(), ends) || hasDeadCorral(boxes, reach);
    }

    /// The slow tests, but of the corrals only the small ones that touch the `changed` squares.
    [[nodiscard]] bool isDeadNear(const Set& changed, const Set& boxes, const Set& reach)
    {
        patterns.catchUp();
        const Set unreached = maze.floor - reach - boxes;
        const Set corrals = maze.flood(withNeighbours(changed, unreached), unreached);
        return !matching.isPossible(boxes, reach.first(), maze.ends) ||
               hasDeadCorral(corrals, boxes, reach, tuning::mostBoxesInNearCorral);
    }

    [[nodiscard]] bool hasDeadCorral(const Set& boxes, const Set& reach)
    {
        return hasDeadCorral(maze.floor - reach - boxes, boxes, reach, maze.layout.size);
    }

    const Maze<Words> maze;
    Patterns<Words> patterns;
    EndMatching<Words> matching;

private:
    struct Group {
        Position<Words> key;
        Index requests = 0;
        Fate fate = Fate::Open;
    };

    struct Visit {
        Position<Words> key;
        Set reach;
        Index parent = noIndex;
    };

    /// The boxes in or beside an area, corners included.
    [[nodiscard]] Set withNeighbours(const Set& area, const Set& boxes) const
    {
        const Set wide = area | area << 1 | area >> 1;
        return (wide | wide << maze.stride | wide >> maze.stride) & boxes;
    }

    /// Searches each corral, then each cluster of them, then all together.
    bool hasDeadCorral(const Set& corrals, const Set& boxes, const Set& reach, int mostBoxes)
    {
        const Square player = reach.first();
        bool isDead = false;
        Set last;
        const auto test = [&](const Set& group) {
            if (!isDead && group != last && group.count() <= mostBoxes) {
                isDead = isDeadGroup(group, player);
                last = group;
            }
        };
        maze.forEachRegion(corrals, m_meter, [&](const Set& region) { test(maze.around(region) & boxes); });
        const Set clusters = maze.flood(corrals, maze.floor - reach);
        maze.forEachRegion(clusters, m_meter, [&](const Set& cluster) { test(withNeighbours(cluster, boxes)); });
        if (clusters.any()) {
            test(withNeighbours(clusters, boxes));
        }
        return isDead;
    }

    bool isDeadGroup(const Set& boxes, Square player)
    {
        m_meter.spend(3 * maze.floodWork);
        if (boxes.isWithin(maze.ends)) {
            return false;
        }
        const Set reach = maze.reach(boxes, player);
        Group& group = m_groups[m_groups.insert({{boxes, reach.first()}}).first];
        // A group that keeps coming up earns a longer search, at each power of four.
        ++group.requests;
        if (group.fate == Fate::Open && std::has_single_bit(group.requests) &&
            std::countr_zero(group.requests) % 2 == 0) {
            const Index limit = tuning::corralPositions + tuning::corralPositionsPerRequest *
                                                              std::min(group.requests, tuning::mostCorralRequests);
            group.fate = search(boxes, reach, limit);
            if (group.fate == Fate::Dead) {
                learn(boxes, player, 2 * m_visits.size() + 20);
            }
        }
        return group.fate == Fate::Dead;
    }

    void learn(Set boxes, Square player, Index limit)
    {
        for (const Square box : Set(boxes)) {
            Set fewer = boxes;
            fewer.remove(box);
            if (search(fewer, maze.reach(fewer, player), limit) == Fate::Dead) {
                boxes = fewer;
            }
        }
        if (!patterns.matchAt(boxes.first(), boxes, player)) {
            patterns.add(boxes, maze.reach(boxes, player));
        }
    }

    Fate search(const Set& boxes, const Set& reach, Index limit)
    {
        m_meter.spend(10 + maze.floodWork);
        if (boxes.isWithin(maze.ends)) {
            return Fate::Alive;
        }
        m_visits.clear();
        m_open.assign(1, {0, m_visits.insert({{boxes, reach.first()}, reach}).first});
        while (!m_open.empty()) {
            if (m_visits.size() > limit) {
                return Fate::Open;
            }
            std::ranges::pop_heap(m_open);
            const Index index = m_open.back().second;
            m_open.pop_back();
            if (clearsFrom(index)) {
                for (Index on = index; on != noIndex; on = m_visits[on].parent) {
                    m_groups[m_groups.insert({m_visits[on].key}).first].fate = Fate::Alive;
                }
                return Fate::Alive;
            }
        }
        return Fate::Dead;
    }

    /// Queues what follows a visit, unless one step leaves nothing to clear.
    bool clearsFrom(Index index)
    {
        const Visit& visit = m_visits[index];
        const Set& boxes = visit.key.boxes;
        m_meter.spend(3 * maze.floodWork);
        maze.listSteps(boxes, visit.reach, urgentBoxes(maze, boxes, visit.reach, false, m_meter), m_steps);
        for (const Step step : m_steps) {
            const Set moved = boxes.after(step);
            if (isKnownDead(moved, step.to, maze.playerAfter(step))) {
                continue;
            }
            m_meter.spend(4 * maze.floodWork);
            Set reach = maze.reachAfter(step, visit.reach, moved);
            const Set unreached = maze.floor - reach - moved;
            const Set kept = withNeighbours(maze.flood(unreached, maze.floor - reach), moved);
            if (kept.isWithin(maze.ends)) {
                return true;
            }
            reach |= moved - kept;
            const Position<Words> position{kept, reach.first()};
            const Index known = m_groups.find(position);
            const Fate fate = known == noIndex ? Fate::Open : m_groups[known].fate;
            if (fate == Fate::Alive) {
                return true;
            }
            if (fate == Fate::Dead) {
                continue;
            }
            if (const auto [next, isNew] = m_visits.insert({position, reach, index}); isNew) {
                m_open.emplace_back(-(4 * kept.count() + unreached.count()), next);
                std::ranges::push_heap(m_open);
            }
        }
        return false;
    }

    Meter& m_meter;
    Table<Group> m_groups;
    Table<Visit> m_visits;
    std::vector<std::pair<int, Index>> m_open; ///< A heap, with the visit that has least left to clear on top.
    Steps m_steps;
};

} // namespace puzzlewright::solver
