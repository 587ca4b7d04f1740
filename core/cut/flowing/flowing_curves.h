#pragma once

#include "core/cut/tabs/tabbing.h"

namespace puzzlewright {

/// Gives each seam a curve as a scroll saw would cut it: lines run on through corners, and swell into connectors that
/// press on each other until they fill the pieces evenly. A piece's cell grows with it. `unit` is a piece's side.
void addFlowingCurves(std::vector<Seam>& seams, Cut::Graph& graph, const CutPlan& plan, double unit, double tolerance);

} // namespace puzzlewright
