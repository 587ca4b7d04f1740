#pragma once

#include "core/cut/tabs/tabbing.h"

namespace puzzlewright {

/// Where lines run very close, their curves may cross though they do not. Such seams go back to their lines, or lose a
/// tab.
void uncross(std::vector<Seam>& seams, const Cut::Graph& graph, double tolerance);

} // namespace puzzlewright
