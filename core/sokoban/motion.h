#pragma once

#include "core/sokoban/feature.h"

#include <vector>

namespace puzzlewright {

/// A step that was taken. A box moves with it in a push, or in a pull when playing in reverse.
struct Move {
    Direction direction = Direction::Left;
    bool movesBox = false;

    bool operator==(const Move&) const = default;
};

using Moves = std::vector<Move>;

/// The way of the player or of a box in one move: straight from `from` to `via`, and from there by teleport to `to`.
/// Without a teleport, `via` is `to`.
struct Travel {
    Point from;
    Point via;
    Point to;

    /// It comes into the cell, to pass or to stay.
    [[nodiscard]] constexpr bool enters(Point cell) const
    {
        return cell == to || (cell != from && Rect::spanning(from, via).contains(cell));
    }
    /// The cells that it enters, in order.
    [[nodiscard]] std::vector<Point> cells() const;
    bool operator==(const Travel&) const = default;
};

/// All that happens in one move. The box comes to rest before the player goes beyond the first cell.
struct Motion {
    Move move;
    Travel player;
    std::optional<Travel> box;
    Colour boxColour = Colour::None;
    bool fillsHole = false; ///< The box is gone at the end of its way, and that cell is floor.
    /// Ice: something slid on. Hole: a box filled one. One-way, door: something entered one. Teleport: something was
    /// carried. Exit: the player stopped on one. Colour: a coloured box was pushed.
    MechanicSet used;
    Direction facing = Direction::Down;
    /// It is seen backwards: `from` and `to` have changed places, so a teleport comes first, and a box that filled a
    /// hole comes out of it. `enters` and `cells` do not apply.
    bool isUndone = false;

    bool operator==(const Motion&) const = default;
};

} // namespace puzzlewright
