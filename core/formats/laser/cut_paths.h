#pragma once

#include "core/formats/laser/cut_sheets.h"

namespace puzzlewright {

/// A picture level's cut as black SVG paths. Several sheets lie side by side.
[[nodiscard]] Result<void> writeCutPaths(const WriteJob& job, QIODevice& out);
/// The same, with the inner cuts and the border on layers of their own.
[[nodiscard]] Result<void> writeCutDxf(const WriteJob& job, QIODevice& out);
[[nodiscard]] Result<QImage> previewCutPaths(const WriteJob& job, QSize bounds);

} // namespace puzzlewright
