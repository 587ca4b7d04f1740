#pragma once

#include "core/solver/board/clumps.h"
#include "core/solver/board/layout.h"

#include <span>

namespace puzzlewright::solver {

/// What a box on some square would do to the free floor around it.
struct Split {
    /// For each free side, a mask of the sides to which the player can walk from it. Zero for a blocked side.
    std::array<std::uint8_t, 4> linked{};
    std::uint8_t freeSides = 0;
    /// How many regions the free sides lie in.
    std::uint8_t regions = 0;
    /// How many more ways round a wall the box would close.
    std::uint16_t cutLoops = 0;
};

/// Walls and boxes in clumps that touch, corners included. A further box cuts the floor exactly where it touches
/// one clump twice, so its eight neighbours tell which of its sides stay linked, with no flood fill.
class Obstacles {
public:
    explicit Obstacles(const Layout& layout, std::span<const Square> walls = {});

    /// Starts afresh with no boxes, and with these squares as further walls.
    void setWalls(std::span<const Square> squares);
    /// Replaces the boxes; at first there are none.
    void setBoxes(std::span<const Square> boxes);
    /// Takes one of those boxes away, and puts back any that was taken before.
    void lift(Square box);

    [[nodiscard]] bool isFree(Square square) const { return (m_blockedInRow[square] & 2) == 0; }
    [[nodiscard]] Split splitAt(Square square) const
    {
        const Ring& ring = rings[blockedRound(square)];
        return ring.arcs < 2 ? ring.together : splitAmongArcs(square, ring);
    }
    /// How many of the empty floor's ways round a wall the boxes close.
    [[nodiscard]] int cutLoops() const { return m_clumps.joinedWalls(); }

private:
    /// The squares round one, as arcs of linked free sides, each followed by a barrier.
    struct Ring {
        int arcs = 0;
        std::array<std::uint8_t, 4> sides{};   ///< Each arc's mask of sides.
        std::array<std::uint8_t, 4> barrier{}; ///< A blocked place between each arc and the next.
        Split apart;                           ///< If no arc is linked to another.
        Split together;                        ///< If all are.
    };

    /// By what `blockedRound` gives.
    static const std::array<Ring, 512> rings;

    static constexpr Ring ringOf(unsigned blocked);
    [[nodiscard]] Split splitAmongArcs(Square square, const Ring& ring) const;
    /// A bit for each of nine places, row by row.
    [[nodiscard]] unsigned blockedRound(Square square) const
    {
        const std::uint8_t* centre = &m_blockedInRow[square];
        return centre[m_places[1]] | centre[0] << 3 | centre[m_places[7]] << 6;
    }
    void toggle(Square square);
    int numberWalls();

    const Layout& m_layout;
    std::array<int, 9> m_places; ///< As offsets.
    SquareFlags m_blockedInRow;  ///< A bit each for the square to the left, this one and that to the right.
    SquareMap<int> m_number;     ///< Of the box here, or of the walls that touch this one.
    Clumps m_clumps;
    std::vector<Square> m_boxes;
    std::vector<int> m_parents; ///< Of the walls, while they are numbered.
    Square m_lifted = noSquare;
};

} // namespace puzzlewright::solver
