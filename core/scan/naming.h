#pragma once

#include "core/scan/groupings.h"
#include "core/sokoban/cell.h"

#include <map>

namespace puzzlewright::scan {

/// What a room's groups are.
struct Naming {
    std::vector<Group> groups;
    std::vector<Cell> meanings; ///< By group.
    float doubt = 0;            ///< Each unit makes it about a third as likely.
    bool addsUp = false;        ///< One player, and a target for each box.

    [[nodiscard]] std::map<int, Cell> byTile() const;
};

/// Quickly: about the least that any naming can have.
[[nodiscard]] float leastDoubtOf(const Inventory& inventory);

/// The inference says which namings make a level, and the looks put them in order. These are the first few. One
/// that does not add up is among them if the looks speak for it.
[[nodiscard]] std::vector<Naming> namingsOf(const Inventory& inventory, float mostDoubt);

} // namespace puzzlewright::scan
