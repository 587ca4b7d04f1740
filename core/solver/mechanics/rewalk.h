#pragma once

#include "core/solver/mechanics/course.h"

namespace puzzlewright::solver::mechanics {

/// A solution with the pushes of `moves`, which may be from before an edit, and the shortest walks between them.
[[nodiscard]] std::optional<Moves> rewalk(const Course& course, const Moves& moves, Meter& meter);

} // namespace puzzlewright::solver::mechanics
