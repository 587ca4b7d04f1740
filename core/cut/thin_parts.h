#pragma once

#include "core/cut/cut.h"
#include "core/cut/geometry/shape.h"

namespace puzzlewright {

/// A piece's outline and holes, in straight steps that look smooth when drawn at `scale`.
[[nodiscard]] Shape ringsOf(const Cut& cut, int piece, double scale);

/// The shortest line across a shape between two walls that face each other: a neck, a waist or a sliver. A corner is
/// none, and nor is a bump whose rim is shorter than `leastRim`. Nothing if there is none shorter than `below`.
[[nodiscard]] std::optional<QLineF> thinnestPartOf(const Shape& shape, double leastRim, double below);

} // namespace puzzlewright
