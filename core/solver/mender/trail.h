#pragma once

#include "core/base/random.h"
#include "core/solver/board/maze.h"
#include "core/solver/tuning.h"

namespace puzzlewright::solver {

/// A line of steps from one end of a solution, and where it leads. Steps can be taken out of its middle.
template <int Words>
class Trail {
public:
    using Set = Bits<Words>;

    Trail(const Maze<Words>& maze, const Set& origin, Meter& meter)
        : m_maze(&maze)
        , m_meter(&meter)
        , m_boxes(origin)
    {
        findReach();
    }

    [[nodiscard]] const Steps& steps() const { return m_steps; }
    [[nodiscard]] const Set& boxes() const { return m_boxes; }
    /// Before the first pull that is every region, since the player may finish in any.
    [[nodiscard]] const Set& reach() const { return m_reach; }

    /// Plays those of the steps that can be made.
    void play(const Steps& steps)
    {
        for (const Step step : steps) {
            play(step);
        }
    }

    /// Plays a leap. If that takes a box back to where it lately was, and it need never have left, it stays there.
    void leap(const Steps& steps)
    {
        play(steps);
        const Square home = steps.back().to;
        Square square = home;
        Steps others;
        for (auto step = m_steps.rbegin(); step != m_steps.rend() && std::ssize(others) < tuning::longestLoop; ++step) {
            if (step->to != square) {
                others.push_back(*step);
                continue;
            }
            square = step->from;
            if (square == home) {
                Trail shorter = *this;
                shorter.shortenTo(m_steps.rend() - step - 1);
                if (std::all_of(others.rbegin(), others.rend(), [&](Step other) { return shorter.play(other); }) &&
                    shorter.m_reach.meets(m_reach)) {
                    *this = std::move(shorter);
                }
                return;
            }
        }
        m_meter->spend(std::ssize(others) / 4);
    }

    /// Takes out the last few leaps that touch a spot, and with them the later steps that needed them.
    void rewindAt(const Set& spot, Random& random)
    {
        int leaps = 1;
        while (random.below(100) < tuning::percentToRewindMore) {
            ++leaps;
        }
        Steps later;
        std::size_t needed = 0; // Of `later`.
        std::size_t kept = m_steps.size();
        Square leaping = noSquare;
        for (std::size_t place = kept; place > 0 && (leaps > 0 || leaping != noSquare); --place) {
            const Step step = m_steps[place - 1];
            const bool goesOn = step.to == leaping && random.below(4) != 0;
            const bool begins = !goesOn && leaps > 0 && (spot.has(step.to) || spot.has(step.from));
            leaps -= static_cast<int>(begins);
            leaping = goesOn || begins ? step.from : noSquare;
            if (leaping == noSquare) {
                later.push_back(step);
            } else {
                kept = place - 1;
                needed = later.size();
            }
        }
        m_meter->spend(std::ssize(later) / 4);
        later.resize(needed);
        std::ranges::reverse(later);
        shortenTo(kept);
        play(later);
    }

    void shortenTo(std::size_t size)
    {
        m_meter->spend(static_cast<std::int64_t>(m_steps.size() - size) / 2);
        for (; m_steps.size() > size; m_steps.pop_back()) {
            m_boxes.remove(m_steps.back().to);
            m_boxes.add(m_steps.back().from);
        }
        findReach();
    }

private:
    bool play(Step step)
    {
        m_meter->spend(1);
        const int offset = step.to - step.from;
        const bool hasRoom = m_maze->sense == Sense::Push ? m_reach.has(step.from - offset) && !m_boxes.has(step.to)
                                                          : m_reach.has(step.to) && m_reach.has(step.to + offset);
        if (!hasRoom || !m_boxes.has(step.from) || !m_maze->live.has(step.to)) {
            return false;
        }
        m_meter->spend(m_maze->floodWork / 2);
        m_boxes = m_boxes.after(step);
        m_steps.push_back(step);
        if (m_steps.size() == 1) {
            findReach();
        } else {
            m_reach = m_maze->reachAfter(step, m_reach, m_boxes);
        }
        return true;
    }

    void findReach()
    {
        m_meter->spend(m_maze->floodWork);
        if (!m_steps.empty()) {
            m_reach = m_maze->reach(m_boxes, m_maze->playerAfter(m_steps.back()));
        } else if (m_maze->sense == Sense::Push) {
            m_reach = m_maze->reach(m_boxes, m_maze->layout.player);
        } else {
            m_reach = m_maze->floor - m_boxes;
        }
    }

    const Maze<Words>* m_maze;
    Meter* m_meter;
    Steps m_steps;
    Set m_boxes;
    Set m_reach;
};

} // namespace puzzlewright::solver
