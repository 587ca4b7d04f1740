#pragma once

#include "core/formats/laser/cut_sheets.h"

namespace puzzlewright {

/// Every sheet as it lies in the laser, with its number, and with the print under the lines if there is a `picture`.
[[nodiscard]] QImage previewOf(const CutSheets& laid, const QImage& picture, QSize bounds);

} // namespace puzzlewright
