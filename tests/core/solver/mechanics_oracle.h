#pragma once

#include "core/base/random.h"
#include "core/sokoban/intent.h"

namespace puzzlewright::test {

/// Small and complete, with any mix of mechanics. It does not start solved unless `mayStartSolved`.
[[nodiscard]] Board randomBoardWithMechanics(Random& random, bool mayStartSolved = false);

struct Fewest {
    int moves = 0;
    int pushes = 0;
};

/// Tries every key in every position, by the game's step function and with no pruning. With a rule, only the solutions
/// that break it count. Nothing if there are none.
[[nodiscard]] std::optional<Fewest> exhaust(const Board& board, std::optional<Rule> broken = {});

} // namespace puzzlewright::test
