#pragma once

#include "core/sokoban/board.h"
#include "core/sokoban/motion.h"

namespace puzzlewright::assist {

/// A board in the one orientation that stands for all eight.
class Upright {
public:
    explicit Upright(const Board& board);

    [[nodiscard]] const Board& board() const { return m_board; }
    /// From the given board to this one.
    [[nodiscard]] Moves turned(Moves moves) const;
    [[nodiscard]] Moves turnedBack(Moves moves) const;

private:
    Board m_board;
    std::array<Direction, directions.size()> m_directions = directions; ///< What became of each.
};

} // namespace puzzlewright::assist
