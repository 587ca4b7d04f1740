#pragma once

#include "core/formats/grids/found_grid.h"

#include <array>

namespace puzzlewright::grids {

inline constexpr std::array castParts{Cell::Start, Cell::StartOnTarget, Cell::Box, Cell::Target, Cell::BoxOnTarget};

/// For each of `castParts` its symbol, or zero.
using Cast = std::array<Symbol, castParts.size()>;

/// Calls `keep(cast)` for every way to give the parts to the actors, each to one or to none. `mayGoOn(cast, filled)`
/// is asked whenever a part has been given.
template <typename MayGoOn, typename Keep>
void forEachCast(const Row& actors, const MayGoOn& mayGoOn, const Keep& keep, Cast cast = {}, std::size_t part = 0)
{
    if (part == cast.size()) {
        keep(cast);
        return;
    }
    for (const Symbol actor : Symbol{0} + actors) {
        cast[part] = actor;
        if ((actor == 0 || !holds({cast.data(), part}, actor)) && mayGoOn(cast, part + 1)) {
            forEachCast(actors, mayGoOn, keep, cast, part + 1);
        }
    }
}

} // namespace puzzlewright::grids
