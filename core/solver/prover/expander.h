#pragma once

#include "core/solver/pruning/assignment.h"
#include "core/solver/pruning/deadlocks.h"

namespace puzzlewright::solver {

/// Lists the successors of a position in one sense, for one thread, with sound prunings only.
template <int Words>
class Expander {
public:
    using Set = Bits<Words>;

    struct Child {
        Position<Words> position;
        Index parent = noIndex;
        int ahead = 0;
        int astray = 0;
        int shut = 0;
        int tightness = 0;
    };

    Expander(const Puzzle& puzzle, Sense sense, Meter& meter)
        : maze(puzzle.layout, puzzle.distances(sense))
        , m_puzzle(puzzle)
        , m_meter(meter)
        , m_assignment(puzzle.layout, maze.distances, meter)
    {
    }

    /// Not done at once, since small boards are settled before learning would pay.
    void startLearning()
    {
        if (!m_deadlocks) {
            m_deadlocks.emplace(m_puzzle, maze.sense, m_meter);
        }
    }

    [[nodiscard]] bool isDead(const Position<Words>& position)
    {
        return m_deadlocks &&
               m_deadlocks->isDead(position.boxes, maze.reach(position.boxes, position.player), maze.ends);
    }

    void expand(const Position<Words>& position, Index index, std::vector<Child>& children)
    {
        const Set& boxes = position.boxes;
        m_meter.countNode();
        m_meter.spend(4 * maze.floodWork);
        const Set reach = maze.reach(boxes, position.player);
        maze.listSteps(boxes, reach, urgentBoxes(maze, boxes, reach, true, m_meter), m_steps);
        if (!m_steps.empty() && !isFoundDead(boxes, reach)) {
            takeSteps(boxes, reach, index, children);
        }
    }

    /// As `expand`, with only the steps of the box on `box`, if there is one.
    void expandBox(const Position<Words>& position, Index index, Square box, std::vector<Child>& children)
    {
        if (position.boxes.has(box)) {
            const Set reach = maze.reach(position.boxes, position.player);
            maze.listSteps(position.boxes, reach, Set::of(box), m_steps);
            takeSteps(position.boxes, reach, index, children);
        }
    }

    const Maze<Words> maze;

private:
    void takeSteps(const Set& boxes, const Set& reach, Index index, std::vector<Child>& children)
    {
        boxes.listInto(m_squares);
        const std::optional<int> cost = m_assignment.costOf(m_squares);
        if (!cost) {
            return;
        }
        const int astray = (boxes - maze.ends).count();
        for (const Step step : m_steps) {
            m_meter.spend(maze.floodWork);
            const Set moved = boxes.after(step);
            const bool isDead = m_deadlocks ? m_deadlocks->isKnownDead(moved, step.to, maze.playerAfter(step))
                                            : maze.freezes(moved, step.to);
            if (!isDead) {
                m_meter.spend(4 + maze.floodWork);
                const Set after = maze.reachAfter(step, reach, moved);
                children.push_back({{moved, after.first()},
                                    index,
                                    std::max(0, *cost + m_assignment.guessChange(step)),
                                    astray + maze.ends.has(step.from) - maze.ends.has(step.to),
                                    (maze.floor - moved - after).count(),
                                    maze.tightnessOf(moved)});
            }
        }
    }

    /// The slow tests run for as long as they keep finding dead positions, and now and then otherwise.
    bool isFoundDead(const Set& boxes, const Set& reach)
    {
        const unsigned gap = maze.sense == Sense::Push ? tuning::pushesBetweenTests : tuning::pullsBetweenTests;
        if (!m_deadlocks || (m_credit == 0 && ++m_untested % gap != 0)) {
            return false;
        }
        const bool isDead = m_deadlocks->isDead(boxes, reach, maze.ends);
        m_credit = isDead ? 3 : std::max(0, m_credit - 1);
        return isDead;
    }

    const Puzzle& m_puzzle;
    Meter& m_meter;
    Assignment m_assignment;
    std::optional<Deadlocks<Words>> m_deadlocks;
    unsigned m_untested = 0;
    int m_credit = 0;
    Steps m_steps;
    std::vector<Square> m_squares;
};

} // namespace puzzlewright::solver
