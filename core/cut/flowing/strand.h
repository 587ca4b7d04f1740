#pragma once

#include "core/cut/geometry/curve.h"

#include <array>
#include <vector>

namespace puzzlewright {

/// A seam while it grows, in units of a piece's side: the control points of a uniform cubic B-spline, which begins and
/// ends on the first and the last. The two at each end move with their corner, and so keep its angles.
struct Strand {
    struct Node {
        QPointF flat;      ///< Where it starts, with no connector.
        QPointF growth;    ///< From there to where the connector would have it.
        QPointF shift;     ///< How far others have pushed it.
        double memory = 0; ///< How much it keeps of the turn that it was drawn with, from 0 to 1.
    };

    std::vector<Node> nodes; ///< None for a seam that stays where it is.
    int tip = 0;             ///< The node at its first connector's tip, if it has one.
    bool isTipToRight = false;
    bool isTaut = false; ///< Otherwise it lengthens a little, and so swings.
    double pliancy = 1;  ///< How readily it gives way to the smaller of its pieces, from 0 to 1.
};

} // namespace puzzlewright
