#pragma once

#include "core/base/monitor.h"
#include "core/pack/pack.h"
#include "core/report/kind_report.h"

namespace puzzlewright {

struct Finding {
    enum class Kind { Invalid, Unsolvable, Unknown, Duplicate };

    Kind kind = Kind::Invalid;
    int row = 0; ///< From 0.
    QString message;
    int originalRow = 0; ///< For a duplicate: the first level that is the same puzzle.
};

/// Levels that repeat an earlier one; for Sokoban, also when turned or mirrored.
[[nodiscard]] QList<Finding> findDuplicates(const Pack& pack, const Monitor& monitor = {});

/// In the levels' order. The limit is for each level; the levels are shared out among the cores.
[[nodiscard]] QList<Finding> checkPack(const Pack& pack, std::chrono::duration<double> timeLimit,
                                       const Monitor& monitor = {});

} // namespace puzzlewright
