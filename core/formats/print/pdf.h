#pragma once

#include "core/formats/formats.h"

namespace puzzlewright {

[[nodiscard]] Options pdfOptions();

/// Pictures with their cut lines at true scale, and Sokoban levels as a puzzle book with solutions at the back.
[[nodiscard]] Result<void> writePdf(const WriteJob& job, QIODevice& out);

} // namespace puzzlewright
