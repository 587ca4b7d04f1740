#pragma once

#include "core/cut/cut_plan.h"

namespace puzzlewright {

/// What a cut has to grow round, in the picture's pixels. No two of its rings meet.
struct Ground {
    Shape outline;
    Shape figures; ///< Each ring is a piece, as is each that is kept.
    Shape kept;
    bool clipsFigure = false;

    /// For about so many pieces.
    [[nodiscard]] static Ground of(const CutPlan& plan, int count);

    [[nodiscard]] double freeArea() const { return shapes::area(outline) - shapes::area(figures + kept); }
};

/// One clockwise ring, and any holes. It is quick.
[[nodiscard]] Shape outlineOf(const CutPlan& plan);

} // namespace puzzlewright
