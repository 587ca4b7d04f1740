#pragma once

#include "core/report/duplicates.h"

namespace puzzlewright {

struct Pooled {
    Level level;
    QStringList remarks; ///< Sentences on what it gained, and on what could not be taken as it was.
};

/// The set's survivor, with the work of the others: solutions, rules, locks and markers fitted to its board, tags,
/// notes and snapshots. Where both have notes or an author, its own stand and the others' go into its design notes.
[[nodiscard]] Pooled pooled(const Pack& pack, const DuplicateSet& set);

} // namespace puzzlewright
