#pragma once

#include "core/solver/finder/choices.h"
#include "core/solver/finder/terrain.h"

namespace puzzlewright::solver {

/// Loosens a tight position into an open one, which is far easier to aim at from the other end.
template <int Words>
class SpreadJudge final : public Judge<Words> {
public:
    using Set = Bits<Words>;

    SpreadJudge(const Maze<Words>& maze, const Terrain<Words>& terrain, const Set& origin)
        : m_maze(maze)
        , m_terrain(terrain)
        , m_origin(origin)
    {
    }

    void judge(Choices<Words>& choices) override
    {
        const int unmoved = (choices.boxes & m_origin).count();
        const int travelled = m_terrain.travelled(choices.boxList);
        const auto rate = [&](Choice& choice) {
            const Square from = choice.leap.from;
            const Square to = choice.leap.to;
            const Set after = choices.boxesAfter(choice.leap);
            choices.meter.spend(Words);
            choice.remaining = unmoved - m_origin.has(from) + m_origin.has(to);
            choice.hindrances = (after - m_maze.withRoom(m_maze.floor - after)).count();
            choice.rank = rankOf(Field<8>{choice.regions}, Field<6>{choice.cutLoops}, Field<12>{choice.hindrances},
                                 moreOf<18>(travelled - m_terrain.travelled(from) + m_terrain.travelled(to)));
        };
        choices.rateAll([](Square) {}, rate);
        choices.adviseImproving();
        choices.adviseExploring([](const Choice&) { return true; });
    }

    [[nodiscard]] Rank cellOf(const Choice& choice) const override
    {
        return rankOf(Field<8>{choice.regions}, Field<6>{choice.cutLoops}, Field<16>{choice.remaining});
    }

private:
    const Maze<Words>& m_maze;
    const Terrain<Words>& m_terrain;
    Set m_origin;
};

} // namespace puzzlewright::solver
