#pragma once

#include "core/solver/board/layout.h"

namespace puzzlewright::solver {

/// A guess at how a solution begins and how it ends.
struct Lead {
    Steps pushes; ///< From the start.
    Steps pulls;  ///< From the solved board.

    [[nodiscard]] Lead followedBy(const Line& line) const;
    /// Without about that much of each line, and never in the middle of a leap.
    [[nodiscard]] Lead shortenedBy(int percent) const;
    /// The pushes of the whole solution.
    [[nodiscard]] Steps joinedBy(const Steps& middle) const;
    /// The board that is left to solve: from where the pushes end to where the pulls do.
    [[nodiscard]] Layout restOf(Layout layout) const;
};

} // namespace puzzlewright::solver
