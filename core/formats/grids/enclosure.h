#pragma once

#include "core/formats/grids/found_grid.h"

#include <map>
#include <span>

namespace puzzlewright::grids {

using Sample = std::vector<const FoundGrid*>;

/// One way to see walls in a file's grids.
struct Enclosure {
    using Counts = std::map<Symbol, int>;

    struct Room {
        const FoundGrid* grid = nullptr;
        Counts counts;
        Counts inGrid; ///< With what is sealed off.
        /// The pieces and targets that are listed apart: how many of each lie on each symbol.
        std::map<std::pair<Symbol, Cell>, int> listed;
    };

    Symbol outside = U' ';
    Row walls;
    std::vector<Room> rooms; ///< Of the grids that these walls close.
};

/// They stand for all that is certain to be wall, or floor.
inline constexpr Symbol certainWall = 1;
inline constexpr Symbol certainFloor = 2;

/// Whatever can be touched from outside must be wall. There is one for each symbol that may stand for the outside.
[[nodiscard]] std::vector<Enclosure> closedEnclosuresOf(const Sample& sample, Shaping shaping,
                                                        const Findings& findings);
/// In many games the edge blocks. There is one for each symbol that may be the wall, and one with no wall.
[[nodiscard]] std::vector<Enclosure> openEnclosuresOf(const Sample& sample, Shaping shaping, const Findings& findings);

} // namespace puzzlewright::grids
