#pragma once

#include "core/solver/board/maze.h"
#include "core/solver/board/puzzle.h"
#include "core/solver/pruning/assignment.h"

namespace puzzlewright::solver {

/// A reason for being unsolvable that can be shown on the board.
struct Diagnosis {
    Cause cause = Cause::None;
    std::vector<Square> squares;
};

/// Looks at the start alone, for the plainest cause first.
template <int Words>
[[nodiscard]] std::optional<Diagnosis> diagnose(const Puzzle& puzzle, Meter& meter)
{
    using Set = Bits<Words>;
    const Maze<Words> forward(puzzle.layout, puzzle.forward);
    const Maze<Words> backward(puzzle.layout, puzzle.backward);
    const Set& boxes = backward.ends;
    if (!boxes.isWithin(forward.live)) {
        return Diagnosis{Cause::BoxOnDeadSquare, (boxes - forward.live).list()};
    }
    const Set frozen = forward.frozen(boxes, boxes);
    if (!frozen.isWithin(forward.ends)) {
        return Diagnosis{Cause::FrozenBoxes, forward.flood(frozen - forward.ends, frozen).list()};
    }
    if (!forward.ends.isWithin(backward.live)) {
        return Diagnosis{Cause::TargetUnreachable, (forward.ends - backward.live).list()};
    }
    Assignment assignment(puzzle.layout, puzzle.forward, meter);
    if (!assignment.costOf(puzzle.layout.boxes)) {
        return Diagnosis{Cause::TooFewTargets, Set::of(assignment.crowdedBoxes()).list()};
    }
    return std::nullopt;
}

} // namespace puzzlewright::solver
