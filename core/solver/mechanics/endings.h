#pragma once

#include "core/solver/mechanics/course.h"

#include <functional>

namespace puzzlewright::solver::mechanics {

/// Visits the arrangements in which every target is covered, some more than once: with every choice of colours, and
/// with the spare boxes anywhere or in holes. Those come first in which the spare ones fill holes or have not moved.
/// False if there are too many to visit all.
bool forEachEnding(const Course& course, Meter& meter, const std::function<void(const Arrangement&)>& visit);

} // namespace puzzlewright::solver::mechanics
