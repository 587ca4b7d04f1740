#pragma once

#include "core/sokoban/board.h"

#include <vector>

namespace puzzlewright {

struct Problem {
    enum class Kind { NoStart, NoBoxes, CountsDiffer, BoxOutOfReach, TargetOutOfReach, OpenEdge, AlreadySolved };

    Kind kind = Kind::NoStart;
    std::vector<Point> cells;

    /// An error keeps a level from being won. The rest are remarks: published levels have them.
    [[nodiscard]] bool isError() const { return kind != Kind::OpenEdge && kind != Kind::AlreadySolved; }
    bool operator==(const Problem&) const = default;
};

/// At most one problem of each kind, errors first.
[[nodiscard]] std::vector<Problem> findProblems(const Board& board);

/// A start, and as many targets as boxes, at least one. Only then does it make sense to ask for a solution.
[[nodiscard]] bool isComplete(const Board& board);

} // namespace puzzlewright
