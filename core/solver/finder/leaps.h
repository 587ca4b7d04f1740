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
        int steps = 0;
        int parent = 0;
        int extraRegions = 0; ///< Compared with the box's first square.
        int cutLoops = 0;
    };

    Leaps(const Layout& layout, const EndDistances& distances, Meter& meter);

    void setBoxes(std::span<const Square> boxes);
    /// Valid only straight after `setBoxes`.
    [[nodiscard]] int cutLoops() const { return m_obstacles.cutLoops(); }

    /// The first landing is the box as it stands, with the player on `sides`. The result lasts until the next call.
    const std::vector<Landing>& of(Square box, std::uint8_t sides);
    /// The single steps of a leap that the last call found.
    [[nodiscard]] Steps stepsOf(Leap leap) const;

private:
    struct Survey {
        Split split;
        std::uint32_t stamp = 0;
        std::uint8_t seenSides = 0;
    };

    Survey& surveyOf(Square square);

    const Layout& m_layout;
    const EndDistances& m_distances;
    Meter& m_meter;
    Allowance m_allowance;
    Obstacles m_obstacles;
    std::vector<Survey> m_surveys;
    std::uint32_t m_stamp = 0;
    std::int64_t m_boxCount = 0;
    std::vector<Landing> m_landings;
};

} // namespace puzzlewright::solver
