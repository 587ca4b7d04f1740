#pragma once

#include "core/assist/intent_check.h"
#include "core/pack/level.h"

#include <QJsonObject>

namespace puzzlewright {

/// What the programs say about a puzzle, for each kind.

struct LevelVerdict {
    solver::Verdict verdict = solver::Verdict::Unknown;
    QString reason;              ///< A sentence, for every verdict but solvable.
    assist::IntentReport intent; ///< Empty unless the level may be solvable.
};

/// A stored solution that replays settles a level without a search. A picture level is solvable if it can be cut.
/// The intent gets the time limit anew.
[[nodiscard]] LevelVerdict judge(const Level& level, const solver::Options& options);

/// The kind's name for people, such as "Jigsaw".
[[nodiscard]] QString kindTitleOf(const Puzzle& puzzle);
/// For a list of levels that can be solved, such as "Jigsaw, 24 pieces".
[[nodiscard]] QString summaryOf(const Puzzle& puzzle);
/// For a player's card, such as "24 pieces".
[[nodiscard]] QString captionOf(const Puzzle& puzzle);
/// For a table, such as "2 boxes, 1 solution".
[[nodiscard]] QString contentOf(const Puzzle& puzzle);
/// The kind's own fields of `info --json`, with `width` and `height` among them.
[[nodiscard]] QJsonObject factsOf(const Puzzle& puzzle);
/// The sentence that an export leaves out so many puzzles of this one's kind.
[[nodiscard]] QString leftOutText(const Puzzle& puzzle, int count);

} // namespace puzzlewright
