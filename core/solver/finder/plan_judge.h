#pragma once

#include "core/solver/finder/choices.h"
#include "core/solver/finder/plan.h"
#include "core/solver/finder/terrain.h"

namespace puzzlewright::solver {

/// Packs the boxes in the order of a plan, and otherwise makes room.
template <int Words>
class PlanJudge final : public Judge<Words> {
public:
    using Set = Bits<Words>;

    PlanJudge(const Maze<Words>& maze, Terrain<Words>& terrain, std::vector<Set> stages, bool isEager, Meter& meter)
        : m_maze(maze)
        , m_terrain(terrain)
        , m_blockers(terrain.blockers())
        , m_plan(maze, std::move(stages), meter)
        , m_isEager(isEager)
    {
    }

    void judge(Choices<Words>& choices) override
    {
        rate(choices);
        advise(choices);
    }

    [[nodiscard]] Rank cellOf(const Choice& choice) const override
    {
        return rankOf(Field<16>{choice.remaining}, Field<8>{choice.regions}, Field<6>{choice.outOfPlan});
    }

private:
    /// A stage that lacks one box at most.
    struct NearStage {
        int stage = 0;
        Square missing = -1;
    };

    [[nodiscard]] int lastStage() const { return static_cast<int>(m_plan.stages().size()) - 1; }
    [[nodiscard]] int stageOf(const Choice& choice) const { return std::max(0, lastStage() - choice.remaining); }

    void findNearStages(const Set& boxes)
    {
        m_near.clear();
        for (int stage = lastStage(); stage > 0; --stage) {
            const Set missing = m_plan.stages()[stage] - boxes;
            if (!missing.any() || missing == Set::of(missing.first())) {
                m_near.push_back({stage, missing.any() ? missing.first() : -1});
            }
        }
    }

    /// Finds the stages that a lifted box could complete, and gives the one that stands without it.
    int findGains(Square lifted)
    {
        m_gains.clear();
        for (const auto& [stage, missing] : m_near) {
            const bool needsLifted = m_plan.stages()[stage].has(lifted);
            if (missing < 0 && !needsLifted) {
                return stage;
            }
            if (missing < 0 || !needsLifted) {
                m_gains.push_back({stage, needsLifted ? lifted : missing});
            }
        }
        return 0;
    }

    void rate(Choices<Words>& choices)
    {
        choices.meter.spend(lastStage() * Words / 2);
        findNearStages(choices.boxes);
        const Set& firstStage = m_plan.stages().front();
        const int unprepared = (firstStage - choices.boxes).count();
        int distance = 0;
        for (const Square box : choices.boxList) {
            distance = std::min(1 << 24, distance + m_maze.distances.toNearest(box));
        }

        Set blocking;
        Set blockingSeveral;
        for (const Square box : choices.boxList) {
            if (!m_blockers.empty()) {
                blockingSeveral |= blocking & m_blockers[box];
                blocking |= m_blockers[box];
            }
        }

        // All of these leave the lifted box out.
        Set others;
        Set blockingOthers;
        Set harmless;
        int hindrances = 0;
        int stageWithout = 0;
        int outOfPlan = 0;
        const Set* doomed = nullptr;
        const auto lift = [&](Square lifted) {
            choices.meter.spend(std::ssize(m_near) / 4 + Words);
            others = choices.boxes;
            others.remove(lifted);
            blockingOthers = m_blockers.empty() ? Set{} : blockingSeveral | (blocking - m_blockers[lifted]);
            harmless = others - blockingOthers;
            hindrances = (others & blockingOthers).count();
            stageWithout = findGains(lifted);
            doomed = &m_plan.outlookAt(stageWithout).doomed;
            outOfPlan = (*doomed & others).count();
        };
        choices.rateAll(lift, [&](Choice& choice) {
            const Square from = choice.leap.from;
            const Square to = choice.leap.to;
            const auto gain = std::ranges::find(m_gains, to, &NearStage::missing);
            const int stage = gain == m_gains.end() ? stageWithout : gain->stage;
            choice.remaining =
                lastStage() - stage + (stage > 0 ? 0 : unprepared + firstStage.has(from) - firstStage.has(to));
            choice.outOfPlan = outOfPlan + doomed->has(to);
            if (stage != stageWithout) {
                choice.outOfPlan = (m_plan.outlookAt(stage).doomed & choices.boxesAfter(choice.leap)).count();
            }
            choice.hindrances = hindrances + blockingOthers.has(to);
            if (!m_blockers.empty() && m_blockers[to].meets(harmless)) {
                choice.hindrances += (m_blockers[to] & harmless).count();
            }
            choice.rank =
                rankOf(Field<16>{choice.remaining}, Field<8>{choice.regions}, Field<6>{m_isEager ? 0 : choice.cutLoops},
                       Field<6>{choice.outOfPlan}, Field<6>{choice.hindrances},
                       Field<18>{distance - m_maze.distances.toNearest(from) + m_maze.distances.toNearest(to)});
        });
    }

    void advise(Choices<Words>& choices)
    {
        const Choice& present = choices.present;
        const auto keepsPacked = [&](const Choice& choice) { return choice.remaining <= present.remaining; };
        const auto lowers = [&](int Choice::* feature) {
            return choices.advise(
                [&](const Choice& choice) { return choice.*feature < present.*feature && keepsPacked(choice); });
        };
        const auto isHarmless = [&](const Choice& choice) {
            return keepsPacked(choice) && choice.regions <= present.regions && choice.cutLoops <= present.cutLoops;
        };
        const auto isReversible = [&](const Choice& choice) {
            return m_terrain.losesNothing(choice.leap.from, choice.leap.to);
        };
        // Takes the nearest box as far away as it will go.
        const auto clear = [&](const std::vector<Distance>& distances, bool mustBeReversible) {
            choices.advise(
                [&](const Choice& choice) {
                    const Distance to = distances[choice.leap.to];
                    return to != unreachable && to > distances[choice.leap.from] && isHarmless(choice) &&
                           (!mustBeReversible || isReversible(choice));
                },
                [&](const Choice& choice) {
                    return std::pair(distances[choice.leap.from], -distances[choice.leap.to]);
                });
        };

        const bool packs = lowers(&Choice::remaining);
        lowers(&Choice::regions);
        lowers(&Choice::cutLoops);
        lowers(&Choice::hindrances);
        const auto& outlook = m_plan.outlookAt(stageOf(present));
        if (outlook.doomed.meets(choices.boxes)) {
            clear(outlook.fromDoomed, true);
        }
        if (!packs) {
            clear(outlook.fromNext, false);
        }
        choices.adviseExploring([&](const Choice& choice) { return keepsPacked(choice) && isReversible(choice); });
        if (m_isEager) {
            choices.advise([&](const Choice& choice) { return choice.rank < present.rank; });
        }
    }

    const Maze<Words>& m_maze;
    const Terrain<Words>& m_terrain;
    const std::vector<Set>& m_blockers;
    Plan<Words> m_plan;
    bool m_isEager; ///< Ignores cut loops, and takes any improvement as advice.
    std::vector<NearStage> m_near;
    std::vector<NearStage> m_gains;
};

} // namespace puzzlewright::solver
