#pragma once

#include "core/solver/board/layout.h"

#include <span>

namespace puzzlewright::solver {

/// A box that is not where a script has it.
struct Stray {
    Square box = 0;
    Square gap = 0; ///< Where the script has a box, and there is none.
    int since = 0;  ///< The step of the script at which either last moved.
};

/// How an arrangement of boxes differs from a script's. Boxes are alike, so any of them may fill any gap.
class Strays {
public:
    static constexpr int capacity = 4;

    [[nodiscard]] int size() const { return m_size; }
    [[nodiscard]] const Stray* begin() const { return m_strays.data(); }
    [[nodiscard]] const Stray* end() const { return begin() + m_size; }
    [[nodiscard]] bool hasGap(Square square) const { return find(square, &Stray::gap) < m_size; }

    /// Whether `shift` would leave at most so many.
    [[nodiscard]] bool allows(Step step, int most) const
    {
        return m_size < most || find(step.from, &Stray::box) < m_size || hasGap(step.to);
    }
    /// A box has moved and the script has not, or the script has made the opposite step alone.
    void shift(Step step, int now)
    {
        const int moved = find(step.from, &Stray::box);
        const int filled = find(step.to, &Stray::gap);
        if (moved < m_size && filled < m_size) {
            m_strays[moved] = {m_strays[filled].box, m_strays[moved].gap, now};
            m_strays[filled] = m_strays[--m_size];
        } else if (moved < m_size) {
            m_strays[moved] = {step.to, m_strays[moved].gap, now};
        } else if (filled < m_size) {
            m_strays[filled] = {m_strays[filled].box, step.from, now};
        } else {
            m_strays[m_size++] = {step.to, step.from, now};
        }
    }

private:
    [[nodiscard]] int find(Square square, Square Stray::* part) const
    {
        int index = 0;
        while (index < m_size && m_strays[index].*part != square) {
            ++index;
        }
        return index;
    }

    std::array<Stray, capacity> m_strays;
    int m_size = 0;
};

} // namespace puzzlewright::solver
