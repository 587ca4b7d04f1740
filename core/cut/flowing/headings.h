#pragma once

#include "core/cut/flowing/junctions.h"

namespace puzzlewright {

/// The unit vectors with which a seam leaves its two corners.
using Headings = std::array<QPointF, 2>;

/// By seam. At each corner one line runs on, and the others meet it squarely, so that none is acute. Next to the
/// outline and the figures, it is the line along them that runs on. A seam that `stays` as it is keeps its own way.
[[nodiscard]] std::vector<Headings> headingsOf(const std::vector<Seam>& seams, const std::vector<Junction>& junctions,
                                               double unit, const std::function<bool(int seam)>& stays);

} // namespace puzzlewright
