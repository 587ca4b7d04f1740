#pragma once

#include "core/pack/pack.h"

namespace puzzlewright::pdf {

/// A level as the book has it.
struct Entry {
    const Level* level = nullptr;
    int row = 0; ///< In the pack.
    int number = 0;
    QString author; ///< Empty if it is the pack's.

    /// Empty if it only repeats the number.
    [[nodiscard]] QString title() const;
};

/// Its pictures follow its boards, so that scissors take no board with them.
struct Chapter {
    QString title;
    QList<Entry> boards;
    QList<Entry> pictures;
};

/// One for each first tag, in the order of their first levels, and then one for the untagged; the levels are numbered
/// anew. Without `byTag`, or without tags, a single one with no title. They point into `pack`.
[[nodiscard]] QList<Chapter> chaptersOf(const Pack& pack, bool byTag);

} // namespace puzzlewright::pdf
