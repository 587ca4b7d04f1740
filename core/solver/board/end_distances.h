#pragma once

#include "core/solver/board/lone_box.h"
#include "core/solver/support/budget.h"

namespace puzzlewright::solver {

/// Where a search must take the boxes, and how far each square is from there: pushes end on the targets, and pulls
/// where the boxes start.
class EndDistances {
public:
    EndDistances(const Layout& layout, const LoneBox& loneBox, Sense sense, std::vector<Square> ends, Meter& meter);

    [[nodiscard]] Sense sense() const { return m_sense; }
    [[nodiscard]] const std::vector<Square>& ends() const { return m_ends; }
    [[nodiscard]] const std::vector<Distance>& toNearest() const { return m_nearest; }
    [[nodiscard]] Distance toNearest(Square square) const { return m_nearest[square]; }

    /// False on boards with so many boxes that a distance for each end would cost more than it saves.
    [[nodiscard]] bool knowsEachEnd() const { return !m_each.empty(); }
    /// In the order of `ends`.
    [[nodiscard]] const Distance* toEach(Square square) const { return &m_each[square * m_ends.size()]; }

private:
    Sense m_sense;
    std::vector<Square> m_ends;
    std::vector<Distance> m_nearest;
    Allowance m_allowance;
    std::vector<Distance> m_each;
};

} // namespace puzzlewright::solver
