#pragma once

#include "core/play/ranking.h"

namespace puzzlewright {

/// For a spreadsheet: UTF-8 with a byte order mark, and no name that it would take for a formula.
[[nodiscard]] QByteArray rankingCsv(const QList<Score>& ranking);

} // namespace puzzlewright
