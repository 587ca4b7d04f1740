#pragma once

#include "core/playtest/playtest.h"

namespace puzzlewright::playtest {

/// Each attempt once, with all that any of the files knows of it. Of one that was saved again after more play, that is
/// the longer log, or else the one that has ended. Attempts without an id are put together again where the release that
/// wrote them rewrote or split their logs.
[[nodiscard]] QList<Trial> withoutRepeats(const QList<Trial>& trials);

} // namespace puzzlewright::playtest
