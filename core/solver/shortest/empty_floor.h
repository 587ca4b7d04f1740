#pragma once

#include "core/solver/board/lone_box.h"
#include "core/solver/shortest/walks.h"

namespace puzzlewright::solver {

/// Distances with no box in the way, for guessing what a change to a solution will cost. They are measured when first
/// asked for. A board that is too large for a table gets them as if it had no walls.
class EmptyFloor {
public:
    EmptyFloor(const Layout& layout, Meter& meter);

    [[nodiscard]] int walk(Square from, Square to) { return m_rows.empty() ? across(from, to) : rowOf(from)[to].walk; }
    /// Pushes. Where a box cannot go, another may take over its task, so that counts as a long way and not as none.
    [[nodiscard]] int haul(Square from, Square to) { return m_rows.empty() ? across(from, to) : rowOf(from)[to].haul; }
    /// Whether a lone box can go on from there to an end of a search in that sense.
    [[nodiscard]] bool isLive(Square square, Sense sense) const
    {
        return (sense == Sense::Push ? m_toTargets : m_toBoxes)[square] != unreachable;
    }

private:
    struct Lengths {
        Distance walk = 0;
        Distance haul = 0;
    };

    [[nodiscard]] int across(Square from, Square to) const;
    const std::vector<Lengths>& rowOf(Square from)
    {
        if (m_rows[from].empty()) {
            measureFrom(from);
        }
        return m_rows[from];
    }
    void measureFrom(Square from);

    const Layout& m_layout;
    Meter& m_meter;
    Allowance m_allowance;
    LoneBox m_loneBox;
    Walks m_walks;
    std::vector<Distance> m_toTargets;
    std::vector<Distance> m_toBoxes;
    std::vector<std::vector<Lengths>> m_rows;
};

} // namespace puzzlewright::solver
