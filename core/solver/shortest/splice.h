#pragma once

#include "core/solver/shortest/script.h"

namespace puzzlewright::solver {

/// The best solution that follows either script, and changes over or cuts a loop wherever they pass the same position.
/// Between equals it follows `preferred`. Positions are told by a hash, so the result has to be checked.
[[nodiscard]] Steps spliced(const Script& preferred, const Script& other, Goal goal, Meter& meter);

} // namespace puzzlewright::solver
