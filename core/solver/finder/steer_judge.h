#pragma once

#include "core/solver/board/puzzle.h"
#include "core/solver/finder/choices.h"
#include "core/solver/pruning/assignment.h"

namespace puzzlewright::solver {

/// Steers toward given squares for the boxes, by how many are in place and how far the rest have to go.
template <int Words>
class SteerJudge : public Judge<Words> {
public:
    using Set = Bits<Words>;

    SteerJudge(const Puzzle& puzzle, Sense sense, const Set& aim, bool isEager, Meter& meter)
        : m_aim(aim)
        , m_distances(puzzle.layout, puzzle.loneBox, sense, aim.list(), meter)
        , m_assignment(puzzle.layout, m_distances, meter)
        , m_isEager(isEager)
    {
    }

    void judge(Choices<Words>& choices) override
    {
        const bool canArrive = m_assignment.costOf(choices.boxList).has_value();
        const int astray = (choices.boxes - m_aim).count();
        const auto lift = [&](Square box) {
            if (canArrive) {
                m_assignment.lift(box);
            }
        };
        choices.rateAll(lift, [&](Choice& choice) {
            choices.meter.spend(m_distances.knowsEachEnd() ? std::ssize(choices.boxList) / 32 : 0);
            const std::optional<int> cost = canArrive ? m_assignment.costWith(choice.leap.to) : std::nullopt;
            choice.remaining = astray + m_aim.has(choice.leap.from) - m_aim.has(choice.leap.to);
            const int distance = cost.value_or(0);
            const int blend = distance + tuning::pushesForAstray * choice.remaining +
                              tuning::pushesForRegion * choice.regions + tuning::pushesForCutLoop * choice.cutLoops;
            const Field<24> main{
                m_isEager ? blend : static_cast<int>(rankOf(Field<8>{choice.regions}, Field<16>{choice.remaining}))};
            choice.rank = rankOf(Field<1>{cost ? 0 : 1}, main, Field<6>{choice.cutLoops}, Field<20>{distance});
        });
        choices.adviseImproving();
        if (!m_isEager) {
            choices.advise([&](const Choice& choice) { return choice.remaining < choices.present.remaining; });
            choices.advise([&](const Choice& choice) { return choice.regions < choices.present.regions; });
            choices.adviseExploring([](const Choice&) { return true; });
        }
    }

    [[nodiscard]] Rank cellOf(const Choice& choice) const override
    {
        const Rank main = choice.rank >> (6 + 20);
        return m_isEager ? (main / 4) << 8 | rankOf(Field<8>{choice.regions}) : main;
    }

private:
    Set m_aim;
    EndDistances m_distances;
    Assignment m_assignment;
    bool m_isEager; ///< Trades an open floor for distance, which otherwise only breaks ties.
};

} // namespace puzzlewright::solver
