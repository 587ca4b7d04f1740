#pragma once

#include "core/sokoban/board.h"

#include <vector>

namespace puzzlewright {

struct Problem {
    enum class Kind {
        NoStart,
        NoBoxes,
        CountsDiffer,
        NoGoal, ///< There are boxes to spare, but no target and no exit.
        FeatureOffFloor,
        FeatureOnTarget,
        StartsInHole,
        StrayColour,    ///< Of a box or a target that is not there.
        TooFewOfColour, ///< The targets of the colours that lack boxes.
        DoorWithoutSwitch,
        LoneTeleport,
        TooManyTeleports,
        BoxOutOfReach,
        TargetOutOfReach,
        ExitOutOfReach,
        // The remarks begin here.
        OpenEdge,
        SwitchWithoutDoor,
        MarkerOffFloor,
        AlreadySolved,
    };

    Kind kind = Kind::NoStart;
    std::vector<Point> cells;

    /// An error keeps a level from being won. The rest are remarks: published levels have them.
    [[nodiscard]] bool isError() const { return kind < Kind::OpenEdge; }
    bool operator==(const Problem&) const = default;
};

/// At most one problem of each kind, errors first.
[[nodiscard]] std::vector<Problem> findProblems(const Board& board);

/// No error but that something is out of reach: for a classic board, a start, and as many targets as boxes, at least
/// one. Only then does it make sense to ask for a solution.
[[nodiscard]] bool isComplete(const Board& board);

} // namespace puzzlewright
