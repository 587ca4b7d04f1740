#pragma once

#include "core/solver/mechanics/course.h"

namespace puzzlewright::solver::mechanics {

/// The player's spot before a push or a step, and its direction.
struct Push {
    Spot from = nowhere;
    std::uint8_t side = 0;
};

/// One arrangement laid out on the course, with the rules of play. They are the game's step function over again, on
/// tables, since a search takes tens of millions of steps a second; the tests hold the two together.
class Scene {
public:
    struct Outcome {
        int box = 0;            ///< Its index in the arrangement.
        Spot landing = nowhere; ///< Nowhere if the push is illegal or banned.
        Spot player = nowhere;
        bool fills = false;
    };

    /// A walk, by its last move and its length.
    struct Trail {
        Push last;
        int moves = 0;
    };

    explicit Scene(const Course& course);

    void load(std::span<const Spot> arrangement);
    [[nodiscard]] const Arrangement& arrangement() const { return m_arrangement; }
    [[nodiscard]] bool hasBox(Spot spot) const { return (m_obstacles[spot] & boxBit) != 0; }
    [[nodiscard]] bool isOpenHole(Spot spot) const { return (m_obstacles[spot] & holeBit) != 0; }
    [[nodiscard]] bool isFree(Spot spot) const { return m_obstacles[spot] == 0; }
    [[nodiscard]] Hue hueAt(Spot box) const { return m_course.hues[m_boxIndex[box]]; }
    [[nodiscard]] int uncovered() const { return m_uncovered; }
    /// The boxes beyond one for each target.
    [[nodiscard]] int spares() const { return m_spares; }

    /// Where a move that pushes nothing ends. Nowhere if it is illegal or banned.
    [[nodiscard]] Spot step(Spot from, int side) const;
    /// There must be a box ahead.
    [[nodiscard]] Outcome outcomeOf(Push push);
    /// Writes the arrangement after a push, and gives how many targets it leaves uncovered.
    int arrangeAfter(const Outcome& outcome, Arrangement& after) const;

    /// Walks everywhere, breadth first. Where the level ends, so does the walk.
    void explore(Spot player);
    [[nodiscard]] const std::vector<std::uint64_t>& reach() const { return m_reach; }
    [[nodiscard]] int reachSize() const { return m_reachSize; }
    [[nodiscard]] std::span<const Push> pushes() const { return m_pushes; }
    /// The shortest walk that wins, if any.
    [[nodiscard]] const std::optional<Trail>& finish() const { return m_finish; }
    /// The spot must be in reach.
    [[nodiscard]] Trail trailTo(Spot spot) const { return m_trail[spot]; }
    void appendWalk(Trail trail, Moves& moves) const;

private:
    static constexpr std::uint8_t boxBit = 1;
    static constexpr std::uint8_t holeBit = 2;
    static constexpr std::uint8_t wallBit = 4;

    [[nodiscard]] bool isShut(Spot spot, Spot player) const;
    [[nodiscard]] Spot carry(Spot entered, Push move, bool isBox) const;
    [[nodiscard]] int covers(Spot spot, Hue hue) const;
    void noteEnd(Trail trail);

    const Course& m_course;
    Arrangement m_arrangement;
    std::vector<std::uint8_t> m_obstacles;
    std::vector<int> m_boxIndex;
    std::vector<std::uint8_t> m_coveringHues; ///< By spot, a bit for each colour that its target takes.
    std::array<int, hueCount> m_unpressed{};
    int m_uncovered = 0;
    int m_spares = 0;

    std::vector<std::uint64_t> m_reach;
    std::vector<Spot> m_queue;
    std::vector<Trail> m_trail;
    std::vector<Push> m_pushes;
    int m_reachSize = 0;
    std::optional<Trail> m_finish;
};

} // namespace puzzlewright::solver::mechanics
