#pragma once

#include "core/solver/board/layout.h"
#include "core/solver/support/budget.h"

namespace puzzlewright::solver {

/// By square, a near target of its own for as many boxes as can have one, and `noSquare` for the rest. A box that
/// simply took the nearest would leave its neighbour a long way to go. `Assignment` cannot serve: its table has an
/// entry for each pair of target and square, a gigabyte on the largest boards.
[[nodiscard]] SquareMap<Square> homesOn(const Layout& layout, Meter& meter);

} // namespace puzzlewright::solver
