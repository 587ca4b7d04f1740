#pragma once

#include "core/cut/cut_plan.h"

/// What becomes of figures when they are cut. Lengths are in the picture's pixels.
namespace puzzlewright {

/// How fine the parts of a cut may be.
struct Fineness {
    double gap = 0;   ///< What is left of a piece between a figure and the next thing.
    double speck = 0; ///< The area of the smallest figure.

    [[nodiscard]] static Fineness of(const CutPlan& plan, double pieceArea);
};

/// A figure, or several that may touch.
struct FigureForm {
    Shape drawn;
    Shape cut; ///< Where there is room for it.
    bool keepsDetail = false;
    Shape sturdy; ///< With its detail kept, and before any gap or hole is filled.
};

[[nodiscard]] std::vector<FigureForm> figureFormsOf(const CutPlan& plan, double gap);

/// What figures that should keep their detail lose by being too small, in sentences. Empty if they lose nothing.
/// The plan must have no problem. It takes time.
[[nodiscard]] QString figureLossesOf(const CutPlan& plan);

} // namespace puzzlewright
