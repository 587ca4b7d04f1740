#pragma once

#include "core/base/monitor.h"
#include "core/pack/pack.h"

#include <QHash>

namespace puzzlewright {

/// Levels that are one puzzle: for Sokoban, also if turned, mirrored, decorated otherwise or started a few steps away.
struct DuplicateSet {
    QList<int> rows;  ///< Two or more, ascending.
    int survivor = 0; ///< The one of them to keep.
};

/// For each level's id, a number that is higher for those that joined the pack later.
using Arrivals = QHash<QUuid, int>;

/// In the order of their first rows. The survivor is the level that has been in the pack longest, then that with the
/// most work in it, then the first; but one that has its whole photo comes before all that.
[[nodiscard]] QList<DuplicateSet> duplicateSets(const Pack& pack, const Arrivals& arrivals = {},
                                                const Monitor& monitor = {});

/// For each incoming level, the first row of the pack that is the same puzzle, or -1.
[[nodiscard]] QList<int> rowsRepeatedBy(const QList<Level>& incoming, const Pack& pack, const Monitor& monitor = {});

} // namespace puzzlewright
