#pragma once

#include "core/sokoban/board.h"
#include "core/sokoban/motion.h"

#include <functional>

namespace puzzlewright {

/// What play changes on a level: where the player and the boxes are, and which holes are filled. It takes four bytes
/// for each of these, and boxes of one colour are not told apart.
class Position {
public:
    struct Box {
        Point cell;
        Colour colour = Colour::None;
    };

    Position() = default;
    /// As the level starts. It must have a start.
    explicit Position(const Board& level);

    [[nodiscard]] Point player() const { return m_player; }
    void setPlayer(Point cell) { m_player = cell; }

    [[nodiscard]] int boxCount() const { return m_boxCount; }
    /// They are in reading order.
    [[nodiscard]] Box box(int index) const;
    /// The colour of the box in that cell, if there is one.
    [[nodiscard]] std::optional<Colour> boxAt(Point cell) const;
    [[nodiscard]] bool isFilled(Point hole) const;
    [[nodiscard]] std::vector<Point> filledHoles() const;

    /// `motion` must be what `motionOf` gave for this position.
    void apply(const Motion& motion);

    /// As `shownOn(level).isSolved()`.
    [[nodiscard]] bool isSolved(const Board& level) const;
    /// The board that `stepForward` makes of the level by the same moves.
    [[nodiscard]] Board shownOn(Board level) const;

    /// Puts the boxes and the player on a board that has no boxes, and whose holes are as here.
    void placeOn(Board& board) const;

    [[nodiscard]] std::size_t hash() const;
    bool operator==(const Position&) const = default;

private:
    std::vector<std::uint32_t> m_things; ///< Sorted: the boxes, then the filled holes.
    Point m_player;
    int m_boxCount = 0;
};

/// Makes floor of a hole. After the last, a board whose counts differ has spare boxes, so that it is not taken for
/// classic.
void fillHole(Board& board, Point hole);

} // namespace puzzlewright

namespace std {

template <>
struct hash<puzzlewright::Position> {
    std::size_t operator()(const puzzlewright::Position& position) const { return position.hash(); }
};

} // namespace std
