#pragma once

#include "core/cut/cut_plan.h"

namespace puzzlewright {

/// The outline, figures and kept areas that a cut must respect, in the picture's pixels. No two of its rings meet.
struct Ground {
    Shape outline;
    Shape figures; ///< Each ring here or in `kept` becomes one piece.
    Shape kept;
    bool clipsFigure = false;

    /// For a cut of about `count` pieces.
    [[nodiscard]] static Ground of(const CutPlan& plan, int count);

    [[nodiscard]] double freeArea() const { return shapes::area(outline) - shapes::area(figures + kept); }
};

/// One clockwise ring, and any holes. It is quick.
[[nodiscard]] Shape outlineOf(const CutPlan& plan);

} // namespace puzzlewright
