#pragma once

#include "core/base/random.h"
#include "core/sokoban/board.h"

#include <optional>
#include <vector>

namespace puzzlewright::test {

/// Every position that single steps lead to, by the game's rules alone and with no pruning.
class Oracle {
public:
    struct State {
        Board board;
        std::optional<int> fewestPushes; ///< From here. Nothing if the position is lost.
        std::optional<int> fewestMoves;
    };

    explicit Oracle(const Board& board);

    /// The first is the start.
    std::vector<State> states;
};

/// A complete board with one to three boxes. It may have open edges, sealed rooms, or boxes that start on targets.
/// Most are made by pulling, so that they are not lost at a glance.
[[nodiscard]] Board randomLevel(Random& random);

} // namespace puzzlewright::test
