#pragma once

#include "core/solver/finder/leaps.h"
#include "core/solver/finder/rank.h"
#include "core/solver/pruning/deadlocks.h"

#include <functional>

namespace puzzlewright::solver {

/// A leap, and the features of the position after it. Of each, less is better.
struct Choice {
    Leap leap;
    int steps = 0;
    int regions = 0;
    int cutLoops = 0;
    int remaining = 0; ///< The main measure of the work left, which each judge defines.
    int outOfPlan = 0;
    int hindrances = 0; ///< Boxes that are in the way, as each judge defines it.
    Rank rank = 0;
    bool isAdvised = false;
    bool isDead = false;
};

/// A position's leaps, for a judge to rank and to advise on.
template <int Words>
struct Choices {
    using Set = Bits<Words>;

    Choices(const Deadlocks<Words>& deadlocks, Meter& meter)
        : deadlocks(deadlocks)
        , meter(meter)
    {
    }

    [[nodiscard]] Set boxesAfter(Leap leap) const
    {
        Set after = boxes.after({leap.from, leap.to});
        if (leap.vanishes) {
            after.remove(leap.to);
        }
        return after;
    }
    [[nodiscard]] Square playerAfter(Leap leap) const { return leap.to + deadlocks.maze.layout.offsets[leap.side]; }
    [[nodiscard]] Position<Words> positionAfter(Leap leap) const
    {
        meter.spend(2 * deadlocks.maze.floodWork);
        const Set after = boxesAfter(leap);
        return {after, deadlocks.maze.reach(after, playerAfter(leap)).first()};
    }

    /// Calls `rate` on the position as it stands and on each choice, and `lift` whenever the box changes.
    template <typename Lift, typename Rate>
    void rateAll(Lift lift, Rate rate)
    {
        Square lifted = present.leap.from;
        lift(lifted);
        rate(present);
        for (Choice& choice : all) {
            if (choice.leap.from != lifted) {
                lifted = choice.leap.from;
                lift(lifted);
            }
            meter.spend(1 + Words / 3);
            rate(choice);
        }
    }

    /// Advises the choice with the lowest `order` among those that `suits` and then, being slower, `passes` accept.
    template <typename Suits, typename Order, typename Passes>
    bool advise(Suits suits, Order order, Passes passes)
    {
        meter.spend(std::ssize(all) / 6);
        m_shortlist.clear();
        for (Choice& choice : all) {
            if (!choice.isDead && suits(choice)) {
                m_shortlist.push_back(&choice);
            }
        }
        for (int tries = 0; tries < tuning::mostAdviceTries && !m_shortlist.empty(); ++tries) {
            meter.spend(std::ssize(m_shortlist) / 6);
            const auto best = std::ranges::min_element(m_shortlist, {}, [&](Choice* choice) { return order(*choice); });
            Choice& choice = **best;
            const Leap leap = choice.leap;
            choice.isDead = !leap.vanishes && deadlocks.isKnownDead(boxesAfter(leap), leap.to, playerAfter(leap));
            if (!choice.isDead && passes(choice)) {
                choice.isAdvised = true;
                return true;
            }
            *best = m_shortlist.back();
            m_shortlist.pop_back();
        }
        return false;
    }
    template <typename Suits, typename Order>
    bool advise(Suits suits, Order order)
    {
        return advise(suits, order, [](const Choice&) { return true; });
    }
    template <typename Suits>
    bool advise(Suits suits)
    {
        return advise(suits, std::mem_fn(&Choice::rank));
    }

    /// Advises the best leap to a position that is both better and new.
    void adviseImproving()
    {
        advise([&](const Choice& choice) { return choice.rank < present.rank; }, std::mem_fn(&Choice::rank),
               [&](const Choice& choice) { return isNew(choice.leap); });
    }

    /// Advises the best leap that `suits` and lets the player at a box from a side that is now out of reach.
    template <typename Suits>
    void adviseExploring(Suits suits)
    {
        const Maze<Words>& maze = deadlocks.maze;
        const Set unreached = maze.floor - boxes - reach;
        const Set fence = maze.around(unreached);
        const auto opensStep = [&](const Choice& choice) {
            meter.spend(3 * maze.floodWork);
            const Set after = boxesAfter(choice.leap);
            const Set newReach = maze.reach(after, playerAfter(choice.leap));
            return std::ranges::any_of(maze.layout.offsets, [&](int offset) {
                const Set fromNewSide = (newReach & unreached).shifted(maze.sense == Sense::Push ? offset : -offset);
                return (maze.movable(after, newReach, offset) & boxes).meets(fromNewSide);
            });
        };
        advise([&](const Choice& choice) { return fence.has(choice.leap.from) && suits(choice); },
               std::mem_fn(&Choice::rank), opensStep);
    }

    const Deadlocks<Words>& deadlocks;
    Meter& meter;
    std::function<bool(Leap)> isNew; ///< Whether the search has yet to see the position after a leap.
    Set boxes;
    Set reach;
    Set ends; ///< The ends at which no box has vanished.
    std::vector<Square> boxList;
    Choice present; ///< A leap that goes nowhere.
    std::vector<Choice> all;

private:
    std::vector<Choice*> m_shortlist;
};

/// The knowledge that guides a feature search.
template <int Words>
class Judge {
public:
    virtual ~Judge() = default;

    /// Ranks the position and its choices, and advises a few. It may also drop choices, or make boxes vanish.
    virtual void judge(Choices<Words>& choices) = 0;
    /// The features that make a cell of the feature space.
    [[nodiscard]] virtual Rank cellOf(const Choice& choice) const = 0;
};

} // namespace puzzlewright::solver
