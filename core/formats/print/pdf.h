#pragma once

#include "core/formats/formats.h"

namespace puzzlewright {

[[nodiscard]] Options pdfOptions();

/// Sokoban levels as a puzzle book with solutions at the back, and pictures with their cut lines at true scale.
[[nodiscard]] Result<void> writePdf(const WriteJob& job, QIODevice& out);
[[nodiscard]] QStringList pdfRemarks(const WriteJob& job);
/// The first page of each sort, but none of solutions, which may take a search.
[[nodiscard]] Result<QImage> previewPdf(const WriteJob& job, QSize bounds);

} // namespace puzzlewright
