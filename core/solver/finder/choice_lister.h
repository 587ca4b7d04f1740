#pragma once

#include "core/solver/finder/choices.h"

namespace puzzlewright::solver {

/// Lists the leaps of a position, with the features that all judges use.
template <int Words>
class ChoiceLister {
public:
    using Set = Bits<Words>;

    ChoiceLister(const Maze<Words>& maze, Meter& meter)
        : m_maze(maze)
        , m_meter(meter)
        , m_allowance(meter)
        , m_leaps(maze.layout, maze.distances, meter)
    {
    }

    /// Fills in the rest from `boxes`, `reach` and `ends`. The box that has just leapt rests, since it could have gone
    /// anywhere else at once.
    void list(Choices<Words>& choices, Square landed)
    {
        const Set& boxes = choices.boxes;
        boxes.listInto(choices.boxList);
        m_leaps.setBoxes(choices.boxList);
        const int regions = 1 + m_maze.countRegions(m_maze.floor - boxes - choices.reach, m_meter);
        choices.present = {.leap = {boxes.first(), boxes.first()}, .regions = regions, .cutLoops = m_leaps.cutLoops()};

        const Set movable = m_maze.movable(boxes, choices.reach) &
                            urgentBoxes(m_maze, boxes, choices.reach, choices.ends == m_maze.ends, m_meter);
        // A huge open board has millions of leaps. There, only the shortest and those onto an end are kept.
        constexpr int mostLeaps = 150'000 / (10 + Words);
        const int mostOfEachKind = std::max(16, mostLeaps / std::max(1, movable.count()));
        choices.all.clear();
        for (const Square box : movable) {
            if (box != landed) {
                listLeapsOf(box, mostOfEachKind, choices);
            }
        }
        if (choices.all.size() > m_mostChoices) {
            m_allowance.add(3 * sizeof(Choice) * (choices.all.size() - m_mostChoices));
            m_mostChoices = choices.all.size();
        }
    }

    [[nodiscard]] Steps stepsOf(const Position<Words>& position, Leap leap)
    {
        m_meter.spend(2 * m_maze.floodWork);
        m_leaps.setBoxes(position.boxes.list());
        m_leaps.of(leap.from, m_maze.sidesOf(leap.from, m_maze.reach(position.boxes, position.player)));
        return m_leaps.stepsOf(leap);
    }

    /// The steps from a root to a node. Each node has a position as its key, a parent, and the leap from there.
    template <typename Node>
    [[nodiscard]] Steps stepsTo(const Table<Node>& nodes, Index index)
    {
        Steps steps;
        for (const Node* node = &nodes[index]; node->parent != noIndex; node = &nodes[node->parent]) {
            const Steps last = stepsOf(nodes[node->parent].key, node->leap);
            steps.insert(steps.end(), last.rbegin(), last.rend());
        }
        std::ranges::reverse(steps);
        return steps;
    }

private:
    void listLeapsOf(Square box, int mostOfEachKind, Choices<Words>& choices)
    {
        int kept = 0;
        for (const Leaps::Landing& landing : m_leaps.of(box, m_maze.sidesOf(box, choices.reach))) {
            const bool fits = kept < mostOfEachKind || (kept < 2 * mostOfEachKind && m_maze.ends.has(landing.square));
            if (landing.steps > 0 && fits) {
                ++kept;
                choices.all.push_back(
                    {.leap = {box, landing.square, static_cast<std::uint8_t>(std::countr_zero(landing.sides))},
                     .steps = landing.steps,
                     .regions = choices.present.regions + landing.extraRegions,
                     .cutLoops = landing.cutLoops});
            }
        }
    }

    const Maze<Words>& m_maze;
    Meter& m_meter;
    Allowance m_allowance;
    Leaps m_leaps;
    std::size_t m_mostChoices = 0;
};

} // namespace puzzlewright::solver
