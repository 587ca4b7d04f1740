#pragma once

#include "core/cut/cut_plan.h"

namespace puzzlewright {

/// Any family within any outline, round any figures. It takes some tens of milliseconds for a thousand pieces.
[[nodiscard]] Cut::Graph cutShaped(const CutPlan& plan);
/// What the cut takes from the photo. A plan with this, and no guide or rings, gives the same cut.
[[nodiscard]] TracedCut traceCut(const CutPlan& plan);

} // namespace puzzlewright
