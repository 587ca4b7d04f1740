#pragma once

#include "core/solver/board/end_distances.h"
#include "core/solver/board/obstacles.h"
#include "core/solver/support/budget.h"

namespace puzzlewright::solver {

/// One box taken any distance while the others stay put.
struct Leap {
    Square from = 0;
    Square to = 0;
    std::uint8_t side = 0; ///< Of the box, where the player ends up.
    bool vanishes = false; ///< The box is then taken off the board, as only a plan's search may.
};

/// Four bits that break ties between leaps.
[[nodiscard]] inline std::uint64_t noiseOf(Leap leap, std::uint64_t seed)
{
    return (seed + (static_cast<std::uint64_t>(leap.from) << 20) + leap.to) * 0x9e3779b97f4a7c15 >> 60;
}

/// Finds the leaps of one box after another, by a breadth-first search over its square and the player's side.
class Leaps {
public:
    struct Landing {
        Square square = 0;
        std::uint8_t sides = 0; ///< Those that the player can reach.
        std::uint8_t exits = 0; ///< Those of them from which the box may be moved on.
        int steps = 0;
        int parent = 0;
        int extraRegions = 0; ///< Compared with the box's first square.
        int cutLoops = 0;
    };

    Leaps(const Layout& layout, const EndDistances& distances, Meter& meter);

    /// Boxes that stay put cost no time as walls. `setBoxes` follows, with the others.
    void setWalls(std::span<const Square> fixed);
    void setBoxes(std::span<const Square> boxes);
    /// Valid only straight after `setBoxes`.
    [[nodiscard]] int cutLoops() const { return m_obstacles.cutLoops(); }

    /// The first landing is the box as it stands, with the player on `sides`. The result lasts until the next call.
    const std::vector<Landing>& of(Square box, std::uint8_t sides);
    /// The single steps of a leap that the last call found.
    [[nodiscard]] Steps stepsOf(Leap leap) const;

private:
    struct Visit {
        std::uint8_t usefulSides = 0; ///< Those from which a step ends on a live square.
        std::uint8_t seenSides = 0;
    };

    const Layout& m_layout;
    int m_turn; ///< From the player's side to the box's direction.
    Meter& m_meter;
    Allowance m_allowance;
    Obstacles m_obstacles;
    std::vector<Visit> m_visits; ///< By square.
    std::vector<Landing> m_landings;
};

} // namespace puzzlewright::solver
