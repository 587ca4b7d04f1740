#include "core/cut/cut_plan.h"
#include "core/cut/families/lattice.h"

#include <cmath>

namespace puzzlewright {

Mesh squareMesh(const CutPlan& plan, const Ground& /*ground*/)
{
    const Lattice lattice(plan.size, plan.grid());
    return lattice.mesh([&lattice](QPoint place) { return lattice.pointAt(place); });
}

Cut::Graph cutSquares(const CutPlan& plan)
{
    const Lattice lattice(plan.size, plan.grid());
    Cut::Graph graph = lattice.graph();
    graph.period = std::abs(graph.meanCellSize.width() / graph.meanCellSize.height() - 1) < 0.03 ? 1 : 2;
    graph.curveOf = [lattice](int edge) {
        const Lattice::Span span = lattice.spanOf(edge);
        return Curve{{lattice.pointAt(span.from), lattice.pointAt(span.to)}};
    };
    return graph;
}

} // namespace puzzlewright
