#pragma once

#include "core/base/error.h"
#include "core/pack/level.h"

#include <functional>

namespace puzzlewright {

/// A setting or a command, as what it does to any one level. `Document` applies it to all that are selected.
struct LevelEdit {
    QString text;
    /// Levels that it does not suit are passed over. Without it, every kind suits.
    std::function<bool(const Level&)> suits;
    /// May run on another thread, so it must not touch a widget. A level for which it fails stays as it is.
    std::function<Result<void>(Level&)> change;
    QString mergeKey;
    bool isSlow = false; ///< Even one level may take too long for the GUI thread.
};

/// What came of a `LevelEdit`.
struct EditReport {
    QString text;
    int changed = 0;
    int ofAnotherKind = 0;
    QList<Error> failures; ///< Each names its level.
};

} // namespace puzzlewright
