#pragma once

#include "core/solver/answer.h"
#include "core/solver/board/spots.h"
#include "core/solver/pruning/deadlocks.h"

namespace puzzlewright::solver {

/// Proves a board unsolvable by an easier one: with only the boxes round some spot, which may go to any ends. So a
/// fault in one room shows, however many ways the others can be played.
template <int Words>
class Refuter {
public:
    Refuter(const Puzzle& puzzle, std::uint64_t seed, Meter& meter)
        : m_meter(meter)
        , m_allowance(meter, sizeof(Refuter))
        , m_random(seed)
        , m_deadlocks{{{puzzle, Sense::Push, meter}, {puzzle, Sense::Pull, meter}}}
        , m_spots(m_deadlocks[0].maze, m_random, meter)
        , m_nodes(meter)
    {
    }

    /// Tries until the meter reads `work`. Its only answer is "unsolvable".
    std::optional<Answer> advanceTo(std::int64_t work)
    {
        while (m_meter.work() < work) {
            // Each length of search has about the same time in all.
            const int doublings = std::min(tuning::mostDoublings, std::countr_zero(++m_tries));
            const std::int64_t length = tuning::shortestRefutation << doublings;
            const Sense sense = m_random.below(100) < tuning::percentRefutedByPulls ? Sense::Pull : Sense::Push;
            if (refutesWhole(Sense::Pull, length) || refutesWhole(Sense::Push, length) || refutesSpot(sense, length)) {
                return Answer{};
            }
        }
        return std::nullopt;
    }

private:
    using Set = Bits<Words>;

    struct Node {
        Position<Words> key;
    };

    Deadlocks<Words>& deadlocksOf(Sense sense) { return m_deadlocks[static_cast<std::size_t>(sense)]; }
    const Set& originOf(Sense sense) { return deadlocksOf(reversed(sense)).maze.ends; }

    /// With all boxes, each of which vanishes at the first end that it gets to. That is seldom hard unless the
    /// board is lost, so it has far more work than a spot.
    bool refutesWhole(Sense sense, std::int64_t work)
    {
        std::int64_t& nextTry = m_nextWholeTry[static_cast<std::size_t>(sense)];
        if (work < nextTry) {
            return false;
        }
        const Fate fate =
            search(sense, originOf(sense), deadlocksOf(sense).maze.ends, tuning::wholeRefutationFactor * work);
        nextTry = fate == Fate::Open ? 4 * work : std::numeric_limits<std::int64_t>::max();
        return fate == Fate::Dead;
    }

    /// The spot grows for as long as its boxes can be solved.
    bool refutesSpot(Sense sense, std::int64_t work)
    {
        const Set& origin = originOf(sense);
        const bool isConfined = m_random.below(100) < tuning::percentConfined;
        const bool isWide = m_random.below(2) == 0;
        Fate fate = Fate::Alive;
        for (Set spot = Set::of(m_spots.anyOf(origin)); fate == Fate::Alive && !origin.isWithin(spot);) {
            spot = m_spots.grown(spot, origin, std::max(tuning::boxesAddedToRefute, (origin & spot).count() / 4));
            const Set outside = deadlocksOf(sense).maze.floor - (isWide ? m_spots.widened(spot) : spot);
            fate = search(sense, origin & spot, isConfined ? outside : Set(), work);
        }
        return fate == Fate::Dead;
    }

    /// A box that gets to one of the `vanishing` squares is taken off the board.
    Fate search(Sense sense, const Set& boxes, const Set& vanishing, std::int64_t work)
    {
        Deadlocks<Words>& deadlocks = deadlocksOf(sense);
        const Maze<Words>& maze = deadlocks.maze;
        const std::int64_t end = m_meter.work() + work;
        deadlocks.patterns.catchUp();
        m_nodes.clear();
        m_open.clear();
        m_isSolved = false;
        if (maze.sense == Sense::Push) {
            add(maze, boxes - vanishing, maze.layout.player);
        } else {
            maze.forEachFinish(originOf(sense), m_meter,
                               [&](const Set& region) { add(maze, boxes - vanishing, region.first()); });
        }
        for (int taken = 0; !m_isSolved && !m_open.empty(); ++taken) {
            if (m_meter.work() > end) {
                return Fate::Open;
            }
            std::ranges::pop_heap(m_open);
            const Position<Words>& position = m_nodes[m_open.back().second].key;
            m_open.pop_back();
            m_meter.countNode();
            m_meter.spend(4 * maze.floodWork);
            const Set reach = maze.reach(position.boxes, position.player);
            if (taken % tuning::refutationsBetweenTests == 0 && deadlocks.hasDeadCorral(position.boxes, reach)) {
                continue;
            }
            maze.listSteps(position.boxes, reach, urgentBoxes(maze, position.boxes, reach, false, m_meter), m_steps);
            for (const Step step : m_steps) {
                const Set moved = position.boxes.after(step);
                if (!deadlocks.isKnownDead(moved, step.to, maze.playerAfter(step))) {
                    add(maze, moved - vanishing, maze.playerAfter(step));
                }
            }
        }
        return m_isSolved ? Fate::Alive : Fate::Dead;
    }

    void add(const Maze<Words>& maze, const Set& boxes, Square player)
    {
        m_meter.spend(6 + 2 * maze.floodWork);
        const Set reach = maze.reach(boxes, player);
        if (boxes.isWithin(maze.ends) && (maze.sense == Sense::Push || reach.has(maze.layout.player))) {
            m_isSolved = true;
        } else if (const auto [index, isNew] = m_nodes.insert({{boxes, reach.first()}}); isNew) {
            int left = (maze.floor - boxes - reach).count() / 2;
            for (const Square box : boxes - maze.ends) {
                left += tuning::stepsForAstray + maze.distances.toNearest(box);
            }
            m_open.emplace_back(-left, index);
            std::ranges::push_heap(m_open);
        }
    }

    Meter& m_meter;
    Allowance m_allowance;
    Random m_random;
    std::array<Deadlocks<Words>, 2> m_deadlocks; ///< By `Sense`.
    Spots<Words> m_spots;
    unsigned m_tries = 0;
    std::array<std::int64_t, 2> m_nextWholeTry{}; ///< By `Sense`: as the work of a try.

    Table<Node> m_nodes;
    std::vector<std::pair<int, Index>> m_open; ///< A heap, with the position that has least left to do on top.
    Steps m_steps;
    bool m_isSolved = false;
};

} // namespace puzzlewright::solver
