#pragma once

#include "core/sokoban/moves.h"

namespace puzzlewright::assist {

/// What the player can do from a position before anything else has moved.
class Reach {
public:
    enum class Extent {
        /// As far as single steps lead both there and back. It makes no difference where in it the player stands.
        Region,
        /// By slides, teleports and steps without return too. On a classic board that is no farther.
        Anywhere,
    };

    Reach(const Board& level, Position position, Extent extent);

    [[nodiscard]] const std::vector<Point>& cells() const { return m_cells; }
    /// The pushes from those cells, and the other moves that leave them. In the reading order of the cells that they
    /// are made into.
    [[nodiscard]] std::vector<Motion> choices() const;

private:
    void keepThoseThatLeadBack(const std::vector<std::pair<int, int>>& steps);

    const Board& m_level;
    Position m_position;
    std::vector<Point> m_cells;
    Grid<int> m_numbers; ///< Of `m_cells`, from 1.
};

/// The one position that stands for all in which the player is elsewhere in the region.
[[nodiscard]] Position standardised(const Board& level, Position position);

/// Plays the shortest walk to `from`, which must be in reach, and one move from there.
Moves walkAndMove(Board& position, Point from, Direction direction);

} // namespace puzzlewright::assist
