#pragma once

#include "core/solver/board/layout.h"

#include <span>
#include <utility>

namespace puzzlewright::solver {

/// What a box on some square would do to the free floor around it.
struct Split {
    /// For each free side, a mask of the sides to which the player can walk from it. Zero for a blocked side.
    std::array<std::uint8_t, 4> linked{};
    /// How many regions the free sides lie in.
    int regions = 0;
    /// How many more ways round a wall the box would close.
    int cutLoops = 0;
};

/// Walls and boxes in clumps that touch, corners included. A further box cuts the floor exactly where it touches
/// one clump twice, so its eight neighbours tell which of its sides stay linked, with no flood fill.
class Obstacles {
public:
    explicit Obstacles(const Layout& layout);

    /// Replaces the boxes; at first there are none.
    void setBoxes(std::span<const Square> boxes);
    /// Takes one of those boxes away, and puts back any that was taken before.
    void lift(Square box);

    [[nodiscard]] bool isFree(Square square) const { return m_clump[square] == 0; }
    [[nodiscard]] Split splitAt(Square square) const;
    /// How many of the empty floor's ways round a wall the boxes close.
    [[nodiscard]] int cutLoops() const { return m_cutLoops; }

private:
    /// Gives the number of ways round a wall that this closes: one or none.
    int join(int one, int other);
    /// Joins one clump's members again, without the lifted box.
    void rejoin(int root);
    void flatten();
    [[nodiscard]] int rootOf(int clump);
    [[nodiscard]] unsigned blockedRound(Square square) const;
    [[nodiscard]] bool hasWall(int root) const { return root <= m_wallClumps; }

    std::array<int, 8> m_ring; ///< Clockwise from the left, so the sides are at the even places.
    SquareMap<int> m_clump;
    int m_wallClumps = 1;
    int m_cutLoops = 0;
    std::vector<int> m_parent;     ///< Between calls, each one's root.
    std::vector<int> m_wholeRoots; ///< With no box lifted.
    int m_wholeCutLoops = 0;
    bool m_isParted = false;
    std::vector<Square> m_boxes;
    std::vector<std::pair<int, int>> m_contacts; ///< Each box's number with that of a wall or earlier box it touches.
    Square m_lifted = 0;
    int m_liftedNumber = 0;
};

} // namespace puzzlewright::solver
