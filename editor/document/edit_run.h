#pragma once

#include "editor/document/level_edit.h"

#include <map>
#include <optional>

namespace puzzlewright {

/// A `LevelEdit` carried out on copies of some levels.
struct EditRun {
    std::map<int, Level> changed; ///< By row.
    EditReport report;

    /// What is not done within a frame or two goes to another thread, with progress. Nothing if that was cancelled,
    /// or if `levels` changed meanwhile.
    [[nodiscard]] static std::optional<EditRun> over(const QList<Level>& levels, const QList<int>& rows,
                                                     const LevelEdit& edit);
};

} // namespace puzzlewright
