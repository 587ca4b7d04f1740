#pragma once

#include "core/solver/mechanics/outlook.h"
#include "core/solver/mechanics/retreat.h"

namespace puzzlewright::solver::mechanics {

/// Searches a push at a time, and drops only what is proved lost or no better than what it has.
class Search {
public:
    /// Unless the goal is any solution, it looks for the best of those that are shorter than `bound`.
    Search(const Course& course, LooseRules& rules, Meter& meter, Goal goal, int bound);

    /// Nothing if there is none. For any solution, a search backward takes turns with this one once it has done so
    /// much work alone.
    [[nodiscard]] std::optional<Moves> run(std::int64_t workAlone);

private:
    /// These two are false once the answer is known.
    bool advance();
    bool retreat();
    void tryPush(Index parent, Push push);
    void noteLine(Index forward, Index backward);
    Moves withWalks(const std::vector<Push>& pushes);

    const Course& m_course;
    LooseRules& m_rules;
    Meter& m_meter;
    Goal m_goal;
    int m_bound;
    Scene m_scene;
    Outlook m_outlook;
    Tree m_tree;
    std::optional<Retreat> m_retreat;
    bool m_hasRetreatRunDry = false;
    Arrangement m_after;
    std::optional<std::vector<Push>> m_line; ///< The best solution so far.
};

} // namespace puzzlewright::solver::mechanics
