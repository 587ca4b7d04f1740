#pragma once

#include "core/pack/picture_puzzle.h"

/// Changes to a jigsaw's shaping that need to know its photo.
namespace puzzlewright {

/// Whether its family or its outline is made from a photo other than the present one, or from none yet.
[[nodiscard]] bool needsStudy(const JigsawPuzzle& puzzle);
/// With what its family and its outline take from the photo. It decodes that, so it takes time.
[[nodiscard]] Result<JigsawPuzzle> withPhotoStudied(JigsawPuzzle puzzle);
/// Upright, a few pieces large, and where the outline and the other figures leave most room.
[[nodiscard]] JigsawPuzzle withFigure(JigsawPuzzle puzzle, const Shape& shape);

/// Whether its photo is a drawing with too few pixels for its real size.
[[nodiscard]] bool needsRedrawing(const JigsawPuzzle& puzzle);
/// With that drawn anew, and the same part of it cut into as many pieces. It takes time.
[[nodiscard]] Result<JigsawPuzzle> withPhotoRedrawn(JigsawPuzzle puzzle);

} // namespace puzzlewright
