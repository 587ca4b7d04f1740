#pragma once

#include "core/base/expected.h"
#include "core/sokoban/position.h"

namespace puzzlewright {

enum class StepError { NoPlayer, WayBlocked, BoxBlocked, NothingToPull };

/// A position as the rules read it: a level with a `Position`, or a board with its own pieces. It copies neither.
class Situation {
public:
    explicit Situation(const Board& position)
        : m_board(position)
    {
    }
    Situation(const Board& level, const Position& position)
        : m_board(level)
        , m_position(&position)
    {
    }

    /// For its ground and its features.
    [[nodiscard]] const Board& board() const { return m_board; }
    [[nodiscard]] std::optional<Point> player() const { return m_position ? m_position->player() : m_board.start(); }
    [[nodiscard]] std::optional<Colour> boxAt(Point cell) const;
    [[nodiscard]] bool isOccupied(Point cell) const { return player() == cell || boxAt(cell); }
    /// None in a hole that is filled.
    [[nodiscard]] Feature featureAt(Point cell) const;

private:
    const Board& m_board;
    const Position* m_position = nullptr;
};

/// The rules: what one key does. Play, replay, routes and the searches with mechanics all come here. It allocates
/// nothing.
[[nodiscard]] Expected<Motion, StepError> motionOf(const Situation& situation, Direction direction);

/// The classic rules in reverse: the player steps away and, if `move` says so, pulls the box behind along.
[[nodiscard]] Expected<Motion, StepError> motionOfPulling(const Situation& situation, Move move);

/// As `Position::apply`, on a board with its own pieces.
void applyMotion(Board& position, const Motion& motion);

/// These two make the move of one key. If it is refused, nothing changes.
Expected<Motion, StepError> step(const Board& level, Position& position, Direction direction);
Expected<Motion, StepError> step(Board& position, Direction direction);

} // namespace puzzlewright
