#pragma once

#include "core/cut/flowing/headings.h"
#include "core/cut/flowing/strand.h"

namespace puzzlewright {

enum class Bulge { None, Left, Right };

struct StrandOrder {
    Headings headings;
    bool keepsToLine = false;  ///< Or it swings from one heading to the other.
    Bulge bulge = Bulge::None; ///< Where its first connector points.
    bool isOneSided = false;   ///< All point that way, and none dips far behind the seam.
    bool isPlain = false;      ///< All are bulbs.
    double boldness = 1;       ///< The connectors' scale.
    double variety = 0;        ///< From 0 to 1.
    double pliancy = 1;        ///< The strand's.
};

/// With as many connectors as the seam has room for, drawn by its seed.
[[nodiscard]] Strand strandFor(const Seam& seam, double unit, const StrandOrder& order);

} // namespace puzzlewright
