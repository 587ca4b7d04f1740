#pragma once

#include "core/solver/mechanics/matching.h"
#include "core/solver/mechanics/rows.h"
#include "core/solver/mechanics/scene.h"

namespace puzzlewright::solver::mechanics {

/// What the loose rules say of a position: whether it is lost, and how many pushes it needs at least.
class Outlook {
public:
    Outlook(const Course& course, LooseRules& rules, Meter& meter);

    /// Nothing if the position has no solution.
    [[nodiscard]] std::optional<int> estimate(const Scene& scene, Spot player);
    /// The same after a push from the position last estimated, which leaves so many targets uncovered.
    [[nodiscard]] std::optional<int> estimateAfter(const Scene::Outcome& outcome, int uncovered);
    /// After `estimate` has failed: the targets to which no box can be brought, if that is known.
    [[nodiscard]] std::vector<Spot> hopelessTargets(const Scene& scene) const;

private:
    void survey(const Scene& scene, Spot player);
    void spread(const Scene& scene, std::size_t from);
    void enter(Spot spot);
    [[nodiscard]] bool mayPush(const Scene& scene, Push push) const;
    const Pushes* distances();

    [[nodiscard]] std::uint64_t* roam() { return m_bounds.data(); }
    [[nodiscard]] const std::uint64_t* roam() const { return m_bounds.data(); }
    [[nodiscard]] std::uint64_t* walls() { return m_bounds.data() + m_bounds.size() / 2; }

    const Course& m_course;
    LooseRules& m_rules;
    Meter& m_meter;
    std::size_t m_tableSize;
    std::optional<Matching> m_matching; ///< None on a board too large for it.
    /// Two sets: where the player may yet be, and where no box will ever arrive.
    std::vector<std::uint64_t> m_bounds;
    std::vector<Spot> m_queue;
    std::vector<Push> m_waiting;
    std::ptrdiff_t m_deadBoxes = 0;
    RowSet<std::uint64_t> m_knownBounds;
    Rows<Pushes> m_tables; ///< For each of those, the distances.
    const Pushes* m_distances = nullptr;
    std::vector<Pushes> m_table;
    std::vector<Pushes> m_column;
};

} // namespace puzzlewright::solver::mechanics
