#pragma once

#include "core/cut/geometry/shape.h"

namespace puzzlewright::shapes {

struct Stencil {
    double gap = 0;  ///< The width of each way into a hole.
    double neck = 0; ///< A gap leaves nothing thinner beside it, if it can be helped.
    double foot = 0; ///< The level that the shape stands on.
};

/// Opens each hole to the outside by a straight gap, where that takes least of `drawn`: the shape before its narrow
/// gaps were filled. No part falls in two, and no gap goes through its foot. Other holes are filled.
[[nodiscard]] Shape stencilled(const Shape& shape, const Shape& drawn, const Stencil& stencil);

} // namespace puzzlewright::shapes
