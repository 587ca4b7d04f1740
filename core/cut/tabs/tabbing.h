#pragma once

#include "core/cut/cut_plan.h"

namespace puzzlewright {

/// An edge of a cut while it is given its tab.
struct Seam {
    enum class Allowed { None, Either, ToRight };

    Cut::Edge sides;
    QPolygonF line; ///< Without a tab.
    Allowed allowed = Allowed::None;
    quint64 seed = 0;
    bool isMirrored = false;
    Curve curve;
    std::array<int, 2> corners{}; ///< Numbers for its ends, which the seams that meet there share.

    /// By copying, since Qt 6.4's QVarLengthArray leaks its storage when another is moved into it.
    void setCurve(const Curve& other) { curve = other; }
};

/// Gives each seam its curve: with a tab wherever one stays clear of all else, and smaller or the other way if need be.
/// `graph` has the pieces and their rings. `tolerance` is for the curves that follow bent lines.
void addTabsAndCurves(std::vector<Seam>& seams, const Cut::Graph& graph, const CutPlan& plan, double tabUnit,
                      double tolerance);

} // namespace puzzlewright
