#pragma once

#include "core/cut/tabs/tabbing.h"

namespace puzzlewright {

/// Of two of the piece's seams that cross, the one that loses less by giving way; or -1. A loss of 2 means that it
/// cannot.
[[nodiscard]] int crossingSeamOf(int piece, const std::vector<Seam>& seams, const Cut::Graph& graph,
                                 const std::function<int(int seam)>& lossIn);

/// Where lines run very close, their curves may cross though they do not. Such seams go back to their lines, or lose a
/// tab.
void uncross(std::vector<Seam>& seams, const Cut::Graph& graph, double tolerance);

} // namespace puzzlewright
