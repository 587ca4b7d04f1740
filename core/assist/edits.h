#pragma once

#include "core/sokoban/intent.h"
#include "core/sokoban/sketch.h"

#include <span>

namespace puzzlewright::assist {

/// One small change to a board, in the coordinates of the board that the designer has.
struct Edit {
    enum class Kind {
        RemoveWall,
        AddWall,
        MoveBox,
        MoveTarget,
        MoveStart,
        RemoveBoxAndTarget,
        WallUpBox,
        MoveFeature,
        RemoveFeature
    };

    Kind kind = Kind::RemoveWall;
    Point from;
    Point to; ///< Where a piece goes, or the target that goes with a box. Otherwise the same as `from`.
    Feature::Kind feature = Feature::Kind::None; ///< That is moved or removed.

    /// How much of the design it disturbs: one for a wall or a single step.
    [[nodiscard]] int size() const;
    auto operator<=>(const Edit&) const = default;
};

using Edits = std::vector<Edit>;

/// A wall that is taken from the rim is built again further out.
[[nodiscard]] Sketch edited(const Board& board, std::span<const Edit> edits);

/// A wall in the cell would forbid some moves and change no other, so it could open no new way. That is not so on a
/// feature, nor where it would stop a slide.
[[nodiscard]] bool wallOnlyBlocks(const Board& board, Point cell);

/// Every edit of those kinds that can follow `earlier`, smallest first. Pieces move at most `reach` steps.
/// None touches a locked cell, or a cell that an earlier edit did.
[[nodiscard]] Edits nextEdits(const Board& board, const Edits& earlier, const Locks& locks,
                              std::span<const Edit::Kind> kinds, int reach);

} // namespace puzzlewright::assist
