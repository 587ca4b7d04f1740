#pragma once

#include "core/cut/cut_plan.h"

namespace puzzlewright {

/// Grid steps to a piece's side. Sites lie on a grid, since the Voronoi library takes whole numbers.
inline constexpr int siteSteps = 1000;

/// The cells of sites whose origin lies `margin` pieces above the picture and to its left. It has the edges that stay
/// within `reach` pieces of the picture.
[[nodiscard]] Mesh voronoiMesh(std::span<const QPoint> sites, double margin, double reach, const CutPlan& plan);

/// An edge too short for anything becomes a point.
void collapseShortEdges(Mesh& mesh, double shortest);

} // namespace puzzlewright
