#pragma once

#include "core/solver/pruning/learnt_deadlocks.h"
#include "core/solver/support/budget.h"

#include <deque>

namespace puzzlewright::solver {

/// What the last hard searches have proved, for those of the same board after an edit. Safe on several threads.
///
/// Less floor never helps, and nor do fewer ends. So a dead group stays dead, and a board stays unsolvable, on any part
/// of the floor that it was proved on.
class Memory {
public:
    /// Adds what still holds to `learnt`, and keeps them for later boards, with all that they go on to learn.
    void recall(const Layout& layout, const std::shared_ptr<LearntBySense>& learnt, Meter& meter);
    /// Notes that the board to which `learnt` belongs is unsolvable.
    void noteUnsolvable(const LearntBySense& learnt);
    [[nodiscard]] bool knowsUnsolvable(const Layout& layout) const;

private:
    struct Edition {
        Layout layout;
        std::shared_ptr<LearntBySense> learnt;
        std::atomic<bool> isUnsolvable = false;
    };
    using Editions = std::deque<std::shared_ptr<Edition>>;

    [[nodiscard]] Editions editions() const;

    mutable std::mutex m_mutex;
    Editions m_editions; ///< The newest first.
};

} // namespace puzzlewright::solver
