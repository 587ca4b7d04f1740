#pragma once

#include "core/base/error.h"
#include "core/cut/geometry/shape.h"

namespace puzzlewright {

class Drawing;

/// Where a drawing differs from its paper, with a point about every pixel.
struct Ink {
    /// The longer side of what is traced, in pixels.
    static constexpr int side = 2000;

    Shape solid; ///< What covers half of a pixel.
    Shape faint; ///< With hairlines too.

    [[nodiscard]] static Result<Ink> of(const Drawing& drawing);
};

} // namespace puzzlewright
