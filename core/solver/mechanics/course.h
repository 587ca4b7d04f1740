#pragma once

#include "core/sokoban/intent.h"
#include "core/solver/support/budget.h"

/// The solver for boards with mechanics. It shares no pruning with the classic one: see docs/solver.md.
namespace puzzlewright::solver::mechanics {

/// A cell of ground, numbered from 1.
using Spot = std::uint16_t;
/// Stands for every wall, and is where a box is once it has filled a hole.
inline constexpr Spot nowhere = 0;

/// A `Colour`, as an index. Zero is none.
using Hue = std::uint8_t;
inline constexpr int hueCount = allColours.size() + 1;

/// What makes something that enters a spot do other than stand there.
enum class Effect : std::uint8_t { None, Ice, Hole, Door, Teleport };

struct Place {
    std::array<Spot, 4> next{};   ///< By direction: the neighbour, unless it is one-way against that direction.
    std::array<Spot, 4> behind{}; ///< By direction: the spot whose `next` this is.
    Spot twin = nowhere;
    Effect effect = Effect::None;
    Hue door = 0;
    Hue presses = 0;
    bool isExit = false;
    bool bansPlayer = false;
    bool bansBox = false;
};

struct Target {
    Spot spot = nowhere;
    Hue hue = 0;

    [[nodiscard]] bool takes(Hue box) const { return hue == 0 || hue == box; }
};

/// Where the boxes are, in the order of `Course::hues` and ascending within a colour; then a bit for each hole that is
/// filled; and last the `Ending`.
using Arrangement = std::vector<Spot>;

/// What it means for a line of play that all targets are covered, and the player is on an exit if there is one.
enum Ending : Spot {
    Wins,
    KeepsRule, ///< It ends, but is not the solution that is sought.
    GoesOn,    ///< The level starts so, and has to be left and won again.
};

/// A board as tables, less the moves that would keep a rule. It takes any draft.
struct Course {
    explicit Course(const Board& board);
    /// Leaves only the solutions that break the rule. A least number of pushes is for the search to bound.
    void ban(const Rule& rule, const Board& board);

    [[nodiscard]] int size() const { return static_cast<int>(places.size()); }
    [[nodiscard]] int boxCount() const { return static_cast<int>(hues.size()); }
    [[nodiscard]] int targetCount() const { return static_cast<int>(targets.size()); }
    [[nodiscard]] std::span<const Spot> boxesOf(const Arrangement& all) const { return {all.data(), hues.size()}; }
    /// Takes the box with that index to a spot, and keeps the boxes in order.
    void moveBox(Arrangement& arrangement, int box, Spot spot) const;
    /// Fills an open hole, or opens a filled one.
    void flipHole(Arrangement& arrangement, Spot hole) const;

    Grid<Spot> spots;
    std::vector<Point> points;
    std::vector<Place> places;
    std::vector<Target> targets;
    std::vector<Spot> holes;
    std::vector<Spot> exits;
    std::vector<Hue> hues; ///< Of the boxes, ascending.
    std::array<int, hueCount> switchCounts{};
    Arrangement start;
    Spot player = nowhere;

    bool bansSlides = false;
    bool bansTeleports = false;
    Spot bannedLastLanding = nowhere;
};

/// A set of spots, as a view of its words.
[[nodiscard]] inline bool hasSpot(const std::uint64_t* words, Spot spot)
{
    return ((words[spot / 64] >> (spot % 64)) & 1) != 0;
}

inline void addSpot(std::uint64_t* words, Spot spot)
{
    words[spot / 64] |= std::uint64_t{1} << (spot % 64);
}

[[nodiscard]] inline int wordsFor(const Course& course)
{
    return (course.size() + 63) / 64;
}

} // namespace puzzlewright::solver::mechanics
