#pragma once

#include "core/cut/flowing/junctions.h"
#include "core/cut/flowing/strand.h"

namespace puzzlewright {

/// What stays the same while a cut's strands settle.
struct Settlement {
    const std::vector<Seam>& seams;
    const std::vector<Junction>& junctions;
    const Cut::Graph& graph;
    double unit = 0;
    double clearance = 0; ///< This and the area are in units of a piece's side.
    double meanArea = 0;
};

/// Grows the `loose` strands' connectors by degrees, and sets their nodes' shifts. Meanwhile the lines round each piece
/// push each other `clearance` apart, and large pieces give way to small ones. The strands around them have settled
/// before: they grow again to just where they were. There is a strand for each seam.
void settle(std::vector<Strand>& strands, const std::vector<int>& loose, const Settlement& settlement);

} // namespace puzzlewright
