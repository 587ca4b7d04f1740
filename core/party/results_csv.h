#pragma once

#include "core/party/party.h"

namespace puzzlewright::party {

/// A row for each guest, the best first, with the points, the time and the moves of each round that was opened.
[[nodiscard]] QByteArray resultsCsv(const Party& party);

} // namespace puzzlewright::party
