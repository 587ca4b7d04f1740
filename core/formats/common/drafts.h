#pragma once

#include <QStringList>

namespace puzzlewright {

/// What an export that passes over so many drafts says of them: nothing, if there are none.
[[nodiscard]] QStringList draftLosses(qsizetype drafts);

} // namespace puzzlewright
