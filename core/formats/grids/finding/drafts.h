#pragma once

#include "core/formats/grids/finding/facts.h"
#include "core/formats/grids/finding/form.h"

#include <span>

namespace puzzlewright::grids {

/// A level while a program is gone through, from the inside out: a grid or none, and what has been said beside it.
struct Draft {
    FoundGrid grid;
    std::vector<Fact> facts;
    QStringView name; ///< Its key in the group that is being looked at.
    bool isStacked = false;
};

/// How many levels the facts make with no grid at all. Mostly none.
[[nodiscard]] int levelsListedIn(std::span<const Fact> facts);

/// Gives a group's facts to its drafts, which are those from `first` on. Several of a kind go to one each.
void shareOut(std::span<const Fact> facts, std::vector<Draft>& drafts, std::size_t first, Search& search);

/// Makes one draft of those from `first` on that have the same size and different names, if the form says so.
void stackLayers(std::vector<Draft>& drafts, std::size_t first, Search& search);

/// With its width, and the things that are listed beside it.
[[nodiscard]] FoundGrid finished(Draft draft, Search& search);

} // namespace puzzlewright::grids
