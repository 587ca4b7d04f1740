#pragma once

#include "core/solver/shortest/walks.h"

namespace puzzlewright::solver {

/// A solution as the steps of its boxes, with the shortest walks between them. It may be told backward, in pulls.
struct Script {
    /// Nothing if a push cannot be made.
    [[nodiscard]] static std::optional<Script> of(Steps pushes, const Layout& layout, Walks& walks);
    [[nodiscard]] Script backward() const;

    [[nodiscard]] int size() const { return static_cast<int>(steps.size()); }
    [[nodiscard]] int moveCount() const;
    /// Lower is better: the goal's measure, and then the other.
    [[nodiscard]] std::pair<int, int> lengthBy(Goal goal) const;

    [[nodiscard]] Square playerBefore(Step step) const
    {
        return sense == Sense::Push ? 2 * step.from - step.to : step.to;
    }
    [[nodiscard]] Square playerAfter(Step step) const
    {
        return sense == Sense::Push ? step.from : 2 * step.to - step.from;
    }
    /// Where the walk before that step begins and ends. There is one more after the last step.
    [[nodiscard]] Square walkStart(int index) const { return index == 0 ? start : playerAfter(steps[index - 1]); }
    [[nodiscard]] Square walkEnd(int index) const { return index == size() ? finish : playerBefore(steps[index]); }

    Sense sense = Sense::Push;
    Steps steps;
    std::vector<int> walks;
    Square start = 0;
    Square finish = noSquare; ///< Pushes may leave the player anywhere.
};

} // namespace puzzlewright::solver
