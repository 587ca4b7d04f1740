#pragma once

#include "core/solver/board/maze.h"

#include <optional>

namespace puzzlewright::solver {

/// An order of packing, as stages: each is the squares that hold boxes at that time, and the last is all the ends.
template <int Words>
class Plan {
public:
    using Set = Bits<Words>;

    /// What to look out for on the way from one stage to the next.
    struct Outlook {
        Set doomed; ///< The next area that packing will cut off from the squares still to be filled.
        std::vector<Distance> fromDoomed;
        std::vector<Distance> fromNext; ///< The walk from the next square to be filled.
    };

    Plan(const Maze<Words>& maze, std::vector<Set> stages, Meter& meter)
        : m_maze(maze)
        , m_meter(meter)
        , m_allowance(meter, stages.size() * (2 * sizeof(Set) + sizeof(Outlook)))
        , m_stages(std::move(stages))
        , m_cutOff(m_stages.size())
        , m_outlooks(m_stages.size())
    {
    }

    [[nodiscard]] const std::vector<Set>& stages() const { return m_stages; }

    const Outlook& outlookAt(int stage)
    {
        std::optional<Outlook>& known = m_outlooks[stage];
        if (known) {
            return *known;
        }
        const Layout& layout = m_maze.layout;
        m_allowance.add(2 * sizeof(Distance) * layout.size);
        m_meter.spend(4 * LoneBox::workFor(layout));
        const int last = static_cast<int>(m_stages.size()) - 1;
        Outlook outlook;
        const Set before = cutOffAt(stage);
        constexpr int farthestLook = 64;
        for (int later = stage + 1; later < std::min(last, stage + farthestLook); ++later) {
            outlook.doomed = cutOffAt(later);
            if (!outlook.doomed.isWithin(before)) {
                break;
            }
        }
        const LoneBox loneBox(layout, m_stages[stage].list());
        outlook.fromDoomed = loneBox.distancesTo((outlook.doomed - m_stages[stage]).list(), reversed(m_maze.sense));
        outlook.fromNext.assign(layout.size, unreachable);
        Set unseen = m_maze.floor;
        Distance distance = 0;
        for (Set wave = m_stages[std::min(stage + 1, last)] - m_stages[stage]; wave.any(); ++distance) {
            m_meter.spend(m_maze.floodWork);
            for (const Square square : wave) {
                outlook.fromNext[square] = distance;
            }
            unseen -= wave;
            wave = m_maze.around(wave) & unseen;
        }
        return known.emplace(std::move(outlook));
    }

private:
    /// The live squares from which, at this stage, no box can reach a square that is still to be filled.
    const Set& cutOffAt(int stage)
    {
        std::optional<Set>& known = m_cutOff[stage];
        if (!known) {
            Set settled = m_stages[stage];
            Set wanted;
            for (std::size_t later = stage + 1; later < m_stages.size(); ++later) {
                m_meter.spend(Words);
                settled &= m_stages[later];
                wanted |= m_stages[later];
            }
            m_meter.spend(3 * LoneBox::workFor(m_maze.layout));
            const LoneBox loneBox(m_maze.layout, settled.list());
            known =
                m_maze.live - settled - m_maze.reached(loneBox.distancesTo((wanted - settled).list(), m_maze.sense));
        }
        return *known;
    }

    const Maze<Words>& m_maze;
    Meter& m_meter;
    Allowance m_allowance;
    std::vector<Set> m_stages;
    std::vector<std::optional<Set>> m_cutOff;
    std::vector<std::optional<Outlook>> m_outlooks;
};

} // namespace puzzlewright::solver
