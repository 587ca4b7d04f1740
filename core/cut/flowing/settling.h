#pragma once

#include "core/cut/flowing/strand.h"
#include "core/cut/tabs/tabbing.h"

namespace puzzlewright {

/// Grows the strands' connectors by degrees, and sets their nodes' shifts. Meanwhile the lines round each piece push
/// each other `clearance` apart, and large pieces give way to small ones. There is a strand for each seam.
void settle(std::vector<Strand>& strands, const std::vector<Seam>& seams, const Cut::Graph& graph, double unit,
            double clearance);

} // namespace puzzlewright
