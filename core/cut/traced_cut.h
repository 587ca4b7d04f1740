#pragma once

#include "core/cut/geometry/shape.h"

#include <array>

namespace puzzlewright {

/// What a cut has taken from its photo, as far as it shows in the puzzle. A published jigsaw keeps this in place of
/// the `EdgeGuide` and the opaque part's rings, which tell of the whole photo. Places are the picture's pixels.
struct TracedCut {
    Shape outline; ///< Empty unless it was the photo's opaque part.

    /// The mesh, unless it does not depend on the photo.
    QPolygonF points;
    QList<std::array<int, 3>> segments; ///< Each has its number in the whole mesh, which draws its tab, and its ends.
    int wholeSegmentCount = 0;
    int cellCount = 0; ///< For which the mesh was made, if a number of pieces was asked for.
    double tabUnit = 0;

    bool operator==(const TracedCut&) const = default;
};

} // namespace puzzlewright
