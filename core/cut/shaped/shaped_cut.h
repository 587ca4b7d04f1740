#pragma once

#include "core/cut/cut_plan.h"

namespace puzzlewright {

/// Any family within any outline, round any figures. It takes some tens of milliseconds for a thousand pieces.
[[nodiscard]] Cut::Graph cutShaped(const CutPlan& plan);

} // namespace puzzlewright
