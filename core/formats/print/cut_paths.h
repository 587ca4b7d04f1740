#pragma once

#include "core/formats/formats.h"

namespace puzzlewright {

/// Lengths are in millimetres.
struct CutPathSettings {
    static constexpr double usualLongSide = 300;

    double width = 0; ///< Of the finished puzzle. 0 makes its longer side `usualLongSide`.
    double lineWidth = 0.1;
    bool closesPieces = false; ///< One closed path for each piece, instead of each shared edge once.
    /// How much the beam burns away. Above 0, pieces are closed, grown by half of it, and laid apart.
    double kerf = 0;
};

/// A picture level's cut as SVG paths for a laser cutter.
[[nodiscard]] Result<void> writeCutPaths(const WriteJob& job, QIODevice& out);

} // namespace puzzlewright
