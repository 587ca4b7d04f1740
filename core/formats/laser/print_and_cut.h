#pragma once

#include "core/formats/laser/cut_sheets.h"

namespace puzzlewright {

inline constexpr auto printAndCutIndexName = "sheets.json";

/// A clean print and its cut files, with one origin and the same registration marks.
[[nodiscard]] Result<void> writePrintAndCut(const WriteJob& job, const QDir& folder);
[[nodiscard]] Result<QImage> previewPrintAndCut(const WriteJob& job, QSize bounds);
/// What would come out too blurred, thin or small.
[[nodiscard]] QStringList makingWarnings(const WriteJob& job);

} // namespace puzzlewright
