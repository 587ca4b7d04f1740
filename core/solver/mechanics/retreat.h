#pragma once

#include "core/solver/mechanics/matching.h"
#include "core/solver/mechanics/tree.h"

namespace puzzlewright::solver::mechanics {

/// Searches backward from the solved positions, which on a crowded board has far fewer ways to go wrong. A move cannot
/// be inverted, so it tries each that the loose rules allow to have come before, and keeps those that the real ones
/// confirm. A node stands for all the spots from which the player can walk to its own.
class Retreat {
public:
    /// It has nothing to say of how a solution ends, or of a level that starts solved.
    [[nodiscard]] static bool suits(const Course& course);

    Retreat(const Course& course, LooseRules& rules, Meter& meter);

    /// Expands a position and gives it, or `noIndex` if none is left.
    Index advance();
    /// Of the position last expanded.
    [[nodiscard]] const std::uint64_t* reach() const { return m_reach.data(); }
    /// It has begun from every solved position, so to run dry without meeting the start is a proof.
    [[nodiscard]] bool isExhaustive() const { return m_isExhaustive; }
    [[nodiscard]] const Tree& tree() const { return m_tree; }

private:
    void measureFromStarts();
    void walkBack(Spot goal);
    template <typename Visit>
    void forEachApproach(Spot rest, Visit visit) const;
    void pullBack(Index parent, int box, Spot landing);
    [[nodiscard]] int astrayIn(const Arrangement& arrangement) const;

    const Course& m_course;
    LooseRules& m_rules;
    Meter& m_meter;
    std::vector<Target> m_starts;
    std::vector<bool> m_isStart;
    Allowance m_allowance;
    std::vector<Pushes> m_distances; ///< For each spot, from each start.
    Matching m_matching;
    Tree m_tree;
    Scene m_scene;
    Scene m_earlierScene;
    Arrangement m_earlier;
    std::vector<std::uint64_t> m_reach;
    std::vector<Spot> m_queue;
    bool m_isExhaustive = false;
};

} // namespace puzzlewright::solver::mechanics
