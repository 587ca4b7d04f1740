#pragma once

#include "core/solver/bits.h"

namespace puzzlewright::assist {

/// Calls `visit.operator()<Words>()` with the first word count that holds the layout. The last one must.
template <int Words, int... Larger, typename Visit>
auto withSmallestBits(const solver::Layout& layout, Visit visit)
{
    if constexpr (sizeof...(Larger) > 0) {
        if (!solver::Bits<Words>::fits(layout)) {
            return withSmallestBits<Larger...>(layout, visit);
        }
    }
    return visit.template operator()<Words>();
}

} // namespace puzzlewright::assist
