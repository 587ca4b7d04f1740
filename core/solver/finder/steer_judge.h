#pragma once

#include "core/solver/board/puzzle.h"
#include "core/solver/finder/choices.h"
#include "core/solver/pruning/assignment.h"

namespace puzzlewright::solver {

/// Steers toward given squares for the boxes, by how many are in place and how far the rest have to go.
template <int Words>
class SteerJudge final : public Judge<Words> {
public:
    using Set = Bits<Words>;

    SteerJudge(const Puzzle& puzzle, Sense sense, const Set& aim, Meter& meter)
        : m_aim(aim)
        , m_distances(puzzle.layout, puzzle.loneBox, sense, aim.list(), meter)
        , m_assignment(puzzle.layout, m_distances, meter)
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
            choice.rank =
                rankOf(Field<1>{cost ? 0 : 1}, Field<24>{blend}, Field<6>{choice.cutLoops}, Field<20>{distance});
        });
        choices.adviseImproving();
    }

    [[nodiscard]] Rank cellOf(const Choice& choice) const override
    {
        const Rank blend = choice.rank >> (6 + 20);
        return (blend / 4) << 8 | rankOf(Field<8>{choice.regions});
    }

private:
    Set m_aim;
    EndDistances m_distances;
    Assignment m_assignment;
};

} // namespace puzzlewright::solver
