#pragma once

#include "core/base/monitor.h"
#include "core/pack/pack.h"
#include "core/report/kind_report.h"

namespace puzzlewright {

struct Finding {
    enum class Kind {
        Invalid,
        Unsolvable,
        Blocked,  ///< The intended solution no longer solves the level.
        Shortcut, ///< Another has fewer pushes.
        Bypassed,
        Unknown, ///< Of the level, of a rule, or of whether there is a shortcut.
        Duplicate,
        Unneeded, ///< The level can be solved without one of its mechanics.
    };

    Kind kind = Kind::Invalid;
    int row = 0; ///< From 0.
    QString message;
    int originalRow = 0;              ///< For a duplicate: the first level that is the same puzzle.
    std::optional<int> rule;          ///< From 0, if it is about one.
    Moves solution;                   ///< The shortcut, the one that breaks the rule, or the one without the mechanic.
    std::optional<Mechanic> mechanic; ///< If it is about whether the level needs one.

    /// The rest are remarks.
    [[nodiscard]] bool isProblem() const { return kind < Kind::Unknown; }
};

/// Levels that repeat an earlier one; for Sokoban, also when turned or mirrored.
[[nodiscard]] QList<Finding> findDuplicates(const Pack& pack, const Monitor& monitor = {});

/// In the levels' order. The limit is for each level; the levels are shared out among the cores.
[[nodiscard]] QList<Finding> checkPack(const Pack& pack, std::chrono::duration<double> timeLimit,
                                       const Monitor& monitor = {});

} // namespace puzzlewright
