#pragma once

#include "core/formats/formats.h"

namespace puzzlewright {

/// One HTML file that plays the pack in a browser, and asks the network for nothing.
[[nodiscard]] Result<void> writeWebPage(const WriteJob& job, QIODevice& out);
[[nodiscard]] QStringList webPageLosses(const WriteJob& job);

} // namespace puzzlewright
