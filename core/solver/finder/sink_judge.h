#pragma once

#include "core/base/random.h"
#include "core/solver/finder/choices.h"
#include "core/solver/finder/strategy.h"
#include "core/solver/finder/terrain.h"

namespace puzzlewright::solver {

/// Looks for an order in which to fill the targets, by emptying them. A box that gets far enough, to a square where
/// one starts (a sink), vanishes, so the rest of the board stays out of the way.
template <int Words>
class SinkJudge final : public Judge<Words> {
public:
    using Set = Bits<Words>;

    SinkJudge(Deadlocks<Words>& deadlocks, const Terrain<Words>& terrain, const Set& origin, SinkStyle style,
              std::uint64_t seed)
        : m_deadlocks(deadlocks)
        , m_maze(deadlocks.maze)
        , m_terrain(terrain)
        , m_origin(origin)
        , m_style(style)
        , m_seed(seed)
    {
    }

    void judge(Choices<Words>& choices) override
    {
        const bool sinks = keepSinkingLeaps(choices);
        const int unmoved = (choices.boxes & m_origin).count();
        const int travelled = m_terrain.travelled(choices.boxList);
        choices.rateAll([](Square) {},
                        [&](Choice& choice) {
                            const auto [from, to, side, vanishes] = choice.leap;
                            choice.remaining = static_cast<int>(choices.boxList.size()) - vanishes;
                            choice.hindrances = unmoved - m_origin.has(from) + (!vanishes && m_origin.has(to));
                            const int further =
                                travelled - m_terrain.travelled(from) + (vanishes ? 0 : m_terrain.travelled(to));
                            choice.rank = cellOf(choice) << 18 | rankOf(moreOf<18>(further));
                        });
        if (sinks) {
            choices.advise([](const Choice&) { return true; },
                           [&](const Choice& choice) {
                               return std::tuple(m_origin.has(choice.leap.from), choice.regions, turnOf(choice));
                           });
            return;
        }
        const Choice& present = choices.present;
        choices.advise(
            [&](const Choice& choice) {
                return choice.regions <= present.regions && choice.cutLoops <= present.cutLoops &&
                       m_origin.has(choice.leap.from) &&
                       m_terrain.travelled(choice.leap.to) > m_terrain.travelled(choice.leap.from);
            },
            [](const Choice& choice) { return std::tuple(choice.regions, choice.cutLoops, -choice.steps); });
        choices.advise([&](const Choice& choice) { return choice.regions < present.regions; });
        choices.advise([&](const Choice& choice) { return choice.cutLoops < present.cutLoops; });
        choices.adviseExploring([](const Choice&) { return true; });
    }

    [[nodiscard]] Rank cellOf(const Choice& choice) const override
    {
        return rankOf(Field<16>{choice.remaining}, Field<8>{choice.regions}, Field<12>{choice.hindrances},
                      Field<6>{choice.cutLoops});
    }

private:
    [[nodiscard]] int turnOf(const Choice& choice) const
    {
        if (m_style.order == SinkStyle::Order::Random) {
            return Random(m_seed + choice.leap.from).below(8) - choice.steps / 2;
        }
        return m_style.order == SinkStyle::Order::Shortest ? choice.steps : -choice.steps;
    }

    /// If any box can vanish, keeps one such leap for each box that can, and no other.
    bool keepSinkingLeaps(Choices<Words>& choices)
    {
        std::optional<Set> sinks;
        m_sinking.clear();
        const auto consider = [&](const Choice& choice) {
            const Leap leap = choice.leap;
            if (choice.steps < m_style.shortestTrip || !choices.ends.has(leap.to) ||
                (!m_sinking.empty() && m_sinking.back().leap.from == leap.from)) {
                return;
            }
            if (!sinks) {
                sinks = sinksOf(choices);
            }
            if (!sinks->has(leap.to)) {
                return;
            }
            Set boxes = choices.boxes;
            Set ends = choices.ends;
            boxes.remove(leap.from);
            ends.remove(leap.to);
            if (m_deadlocks.matching.isPossible(boxes, choices.playerAfter(leap), ends)) {
                Choice& kept = m_sinking.emplace_back(choice);
                kept.leap.vanishes = true;
                kept.regions = m_maze.countRegions(m_maze.floor - boxes, choices.meter);
            }
        };
        if (m_style.usesFarthestSink) {
            std::for_each(choices.all.rbegin(), choices.all.rend(), consider);
        } else {
            std::ranges::for_each(choices.all, consider);
        }
        if (!m_sinking.empty()) {
            choices.all = m_sinking;
        }
        return !m_sinking.empty();
    }

    /// The largest groups of sinks between which a box can travel, for there it hardly matters which box is used.
    Set sinksOf(const Choices<Words>& choices) const
    {
        Set rest = choices.ends - choices.boxes;
        if (!m_style.needsLargestGroup) {
            return rest;
        }
        const LoneBox loneBox(m_maze.layout, choices.boxList);
        choices.meter.spend(2 * LoneBox::workFor(m_maze.layout));
        Set sinks;
        int largest = 1;
        while (rest.count() >= largest) {
            choices.meter.spend(2 * LoneBox::workFor(m_maze.layout));
            const Square sink = rest.first();
            const Set group = rest & m_maze.reached(loneBox.distancesTo({&sink, 1}, Sense::Push)) &
                              m_maze.reached(loneBox.distancesTo({&sink, 1}, Sense::Pull));
            if (group.count() >= largest) {
                sinks = group.count() > largest ? group : sinks | group;
                largest = group.count();
            }
            rest -= group;
        }
        return sinks.isWithin(choices.reach) ? sinks : Set{};
    }

    Deadlocks<Words>& m_deadlocks;
    const Maze<Words>& m_maze;
    const Terrain<Words>& m_terrain;
    Set m_origin;
    SinkStyle m_style;
    std::uint64_t m_seed;
    std::vector<Choice> m_sinking;
};

} // namespace puzzlewright::solver
