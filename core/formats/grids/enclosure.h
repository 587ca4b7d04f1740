#pragma once

#include "core/formats/grids/found_grid.h"

#include <map>
#include <span>

namespace puzzlewright::grids {

/// One way to see walls in a file's grids. Whatever can be touched from outside must be wall, or they are not closed.
struct Enclosure {
    using Counts = std::map<Symbol, int>;

    struct Room {
        const FoundGrid* grid = nullptr;
        Counts counts;
        Counts inGrid; ///< With what is sealed off.
    };

    Symbol outside = U' ';
    Row walls;
    std::vector<Room> rooms; ///< Of the grids that these walls close.
};

/// One for each symbol that may stand for what lies outside.
[[nodiscard]] std::vector<Enclosure> enclosuresOf(std::span<const FoundGrid* const> sample, Shaping shaping);

} // namespace puzzlewright::grids
