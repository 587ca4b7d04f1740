#pragma once

#include "core/solver/board/layout.h"
#include "core/solver/support/budget.h"

namespace puzzlewright::solver {

/// The pushes with the shortest walks between them, up to the first that solves the board.
/// Nothing if a push cannot be made, or if they do not solve it. No step goes onto `avoided`.
[[nodiscard]] std::optional<Moves> withWalking(const Layout& layout, const Steps& pushes, Meter& meter,
                                               Square avoided = noSquare);

/// The pushes among moves that begin at the start.
[[nodiscard]] Steps pushesOf(const Layout& layout, const Moves& moves);

/// A solution with the pushes of one for an earlier state of the board, if they still work.
[[nodiscard]] std::optional<Moves> reuseSolution(const Layout& layout, const Moves& previous, Meter& meter);

} // namespace puzzlewright::solver
