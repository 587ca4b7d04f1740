#pragma once

#include "core/sokoban/game.h"

namespace puzzlewright {

/// The shortest walk from the player's cell that moves no box, and comes to rest on `goal`.
[[nodiscard]] std::optional<Moves> walkTo(const Board& position, Point goal);

/// Everywhere that one box can be pushed, or pulled, while the others stay. Linear in a classic board's size.
/// With mechanics, a hole that it can fill is such a place, and on a vast board the farthest may be missed.
class BoxRoutes {
public:
    BoxRoutes(const Board& position, Point box, PlayMode mode);

    [[nodiscard]] Point box() const { return m_box; }
    [[nodiscard]] bool reaches(Point goal) const { return m_firstArrival.at(goal) != 0; }
    [[nodiscard]] std::vector<Point> destinations() const;
    /// With the fewest pushes, and the walking between them. The box must reach `goal`.
    [[nodiscard]] Moves movesTo(Point goal) const;

private:
    struct Arrival {
        Point box;
        Direction direction; ///< Of the push that led here.
        int previous;
    };

    void searchWithMechanics();
    /// The cell on which the player stands to move a box in `direction`.
    [[nodiscard]] Point standingCell(Point box, Direction direction) const;

    Board m_position;
    Point m_box;
    PlayMode m_mode;
    std::vector<Arrival> m_arrivals; ///< The first is the box where it stands.
    std::vector<Moves> m_legs;       ///< With mechanics, the moves to each arrival from the one before it.
    Grid<int> m_firstArrival;
};

/// Where the player or a moving box ever is.
[[nodiscard]] CellSet cellsUsedBy(const Board& level, std::span<const Move> moves);

/// For each box that the moves push, the cells that it passes, from where it starts. In the order of
/// their first pushes.
[[nodiscard]] std::vector<std::vector<Point>> boxPaths(const Board& level, std::span<const Move> moves);

/// Where two ways to play a level go apart: after the pushes that they share or, if one has no others, after the
/// moves that they share.
struct Parting {
    int firstMoves = 0;
    int secondMoves = 0;
    int pushes = 0;
};

/// Only a level with mechanics has to be given.
[[nodiscard]] Parting partingOf(std::span<const Move> first, std::span<const Move> second, const Board& level = {});

} // namespace puzzlewright
