#pragma once

#include "core/cut/tabs/tabbing.h"

namespace puzzlewright {

/// The unit vectors with which a seam leaves its two corners.
using Headings = std::array<QPointF, 2>;

/// The mesh has drawn it finely, along an edge in the picture.
[[nodiscard]] inline bool isOnContour(const Seam& seam)
{
    return seam.allowed == Seam::Allowed::Either && seam.line.size() > 6;
}

/// By seam. At each corner one line runs on, and the others meet it squarely, so that none is acute. Next to the
/// outline and the figures, it is the line along them that runs on.
[[nodiscard]] std::vector<Headings> headingsOf(const std::vector<Seam>& seams, double unit);

} // namespace puzzlewright
