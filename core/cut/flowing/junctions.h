#pragma once

#include "core/cut/tabs/tabbing.h"

namespace puzzlewright {

struct SeamEnd {
    int seam = 0;
    int end = 0; ///< 0 where it leaves the corner, and 1 where it arrives.
};

/// The seams that meet at a corner.
using Junction = QVarLengthArray<SeamEnd, 4>;

/// It runs along the outline, a figure or a kept area, which is on its left.
[[nodiscard]] inline bool isGround(const Seam& seam)
{
    return seam.allowed != Seam::Allowed::Either;
}

/// The mesh has drawn it finely, along an edge in the picture.
[[nodiscard]] inline bool isOnContour(const Seam& seam)
{
    return !isGround(seam) && seam.line.size() > 6;
}

/// Numbers the seams' corners anew, as the result has them.
[[nodiscard]] std::vector<Junction> junctionsOf(std::vector<Seam>& seams);

/// Each once.
[[nodiscard]] QVarLengthArray<int, 4> piecesAt(const Junction& junction, const std::vector<Seam>& seams);

/// From one of its ends towards the line's first point that is not close by.
[[nodiscard]] QPointF wayFrom(const QPolygonF& line, int end, double near);

/// Of the sharpest angle between a contour's end and another contour there, seen from `near` the corner; or -1.
[[nodiscard]] double cosineToOtherContours(SeamEnd arm, const Junction& junction, const std::vector<Seam>& seams,
                                           double near);

/// How a line leaves the ground where two of the ground's own join.
struct Landing {
    QPointF heading;
    double cosine = 0; ///< Of the sharper corner beside a line that leaves squarely.

    /// Squarely, unless the ground falls away on both sides of the line's own `way`.
    [[nodiscard]] static Landing between(const QPolygonF& arriving, const QPolygonF& leaving, QPointF way, double unit);
};

/// What an open line adds to the area of the piece on its right.
[[nodiscard]] double areaRightOf(const QPolygonF& line);

} // namespace puzzlewright
