#pragma once

#include "core/cut/cut_plan.h"
#include "core/cut/lookalikes.h"
#include "core/photo/picture.h"
#include "player/picture/drawing/image_pyramid.h"

namespace puzzlewright {

/// All that it takes to play and draw a picture puzzle. It is made off the GUI thread, and cheap to copy.
struct PieceSet {
    Cut cut;
    ImagePyramid picture;
    Lookalikes lookalikes;

    /// Decodes no more pixels than the closest zoom can show.
    [[nodiscard]] static Result<PieceSet> prepare(const Picture& picture, const CutPlan& plan);

    void sortByColour(QList<int>& pieces) const;
    /// For a piece in the hand: as on its board, unless it would be a speck or hide what is around it.
    [[nodiscard]] double carryingScale(double boardScale) const;
};

} // namespace puzzlewright
