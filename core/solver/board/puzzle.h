#pragma once

#include "core/solver/board/end_distances.h"
#include "core/solver/pruning/learnt_deadlocks.h"

namespace puzzlewright::solver {

/// What all searches of one board share. They change nothing in it but the learnt deadlocks.
struct Puzzle {
    /// The distances are those of a game in which no push lands on `barred`.
    Puzzle(const Layout& layout, Meter& meter, Square barred = noSquare)
        : layout(layout)
        , loneBox(layout, {}, barred)
        , forward(layout, loneBox, Sense::Push, layout.targets, meter)
        , backward(layout, loneBox, Sense::Pull, layout.boxes, meter)
    {
    }

    [[nodiscard]] const EndDistances& distances(Sense sense) const { return sense == Sense::Push ? forward : backward; }

    const Layout& layout;
    LoneBox loneBox;
    EndDistances forward;
    EndDistances backward;
    std::shared_ptr<LearntBySense> learnt = std::make_shared<LearntBySense>();
};

} // namespace puzzlewright::solver
