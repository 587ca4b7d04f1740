#pragma once

#include "core/solver/board/course.h"
#include "core/solver/pruning/lore.h"

namespace puzzlewright::solver {

/// What all searches of one board share. None changes it, but to add to its lores.
struct Puzzle {
    /// The distances are those of a game in which no push lands on `barred`.
    Puzzle(const Layout& layout, Meter& meter, Square barred = noSquare)
        : layout(layout)
        , loneBox(layout, {}, barred)
        , forward(layout, loneBox, Sense::Push, layout.targets, meter)
        , backward(layout, loneBox, Sense::Pull, layout.boxes, meter)
    {
    }

    [[nodiscard]] const Course& course(Sense sense) const { return sense == Sense::Push ? forward : backward; }

    const Layout& layout;
    LoneBox loneBox;
    Course forward;
    Course backward;
    std::shared_ptr<Lores> lores = std::make_shared<Lores>();
};

} // namespace puzzlewright::solver
