#pragma once

#include "core/formats/laser/cut_sheets.h"

namespace puzzlewright {

/// A picture level's cut as SVG paths, with the inner cuts and the border in colours of their own. Several sheets lie
/// side by side.
[[nodiscard]] Result<void> writeCutPaths(const WriteJob& job, QIODevice& out);
/// The same, on layers.
[[nodiscard]] Result<void> writeCutDxf(const WriteJob& job, QIODevice& out);
[[nodiscard]] Result<QImage> previewCutPaths(const WriteJob& job, QSize bounds);
/// What would come out too thin, small or loose. With marks, which go with a print, also what would be blurred.
[[nodiscard]] QStringList cuttingWarnings(const Puzzle& puzzle, const CutPathSettings& settings);
[[nodiscard]] QStringList cutPathWarnings(const WriteJob& job);

} // namespace puzzlewright
