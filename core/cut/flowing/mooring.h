#pragma once

#include "core/cut/flowing/junctions.h"

namespace puzzlewright {

/// A mesh meets the outline, the figures and the kept areas wherever it happens to: aslant, in a nook, or just past a
/// tip. This slides the seams' ends along them to open places, and moves the corners nearby, so that each line has
/// room.
/// It also parts contours that run together.
void moor(std::vector<Seam>& seams, const std::vector<Junction>& junctions, const Cut::Graph& graph, double unit);

} // namespace puzzlewright
