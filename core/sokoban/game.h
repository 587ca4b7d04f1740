#pragma once

#include "core/sokoban/moves.h"

namespace puzzlewright {

/// In reverse, the boxes begin on the targets and are pulled back to where the level has them.
enum class PlayMode { Forward, Reverse };

/// Slides, falls and teleports cannot be run backwards.
[[nodiscard]] inline bool canPlayInReverse(const Board& level)
{
    return level.isClassic();
}

/// A game of one level, with a history that can be walked both ways.
class Game {
public:
    /// A level that cannot be played in reverse is played forward.
    explicit Game(const Board& level, PlayMode mode = PlayMode::Forward);

    [[nodiscard]] const Board& level() const { return m_level; }
    /// In reverse, the targets mark where the boxes have to go.
    [[nodiscard]] const Board& position() const { return m_position; }
    /// The boxes and the player where they are now, with the level's own targets.
    [[nodiscard]] Board positionAsLevel() const;
    [[nodiscard]] PlayMode mode() const { return m_mode; }

    /// The only way to make a new move. Going forward, a box in the way is pushed whatever `move` says;
    /// in reverse, `move` says whether to pull. Undone moves are forgotten, unless this is the first of them.
    Expected<Move, StepError> apply(Move move);
    /// Where a game in reverse ends is open, so before the first pull the player may be put on any free cell.
    bool jumpTo(Point point);
    bool undo();
    bool redo();
    void seek(int moveCount);
    /// Goes back to the start, with the legal part of `lurd` ready to be redone. Forward games only.
    void load(std::string_view lurd);

    /// Undone moves included.
    [[nodiscard]] const Moves& history() const { return m_history; }
    [[nodiscard]] std::span<const Move> movesMade() const { return std::span(m_history).first(m_moves); }
    [[nodiscard]] int moves() const { return m_moves; }
    [[nodiscard]] int pushes() const { return m_pushes; }

    /// The steps, forwards or undone, that led here from when so many moves were made.
    [[nodiscard]] std::vector<Motion> motionsSince(int moveCount) const;
    /// A level that starts solved is won by moving a box and bringing it back or, with an exit, by any move that
    /// leaves it solved.
    [[nodiscard]] bool isWon() const;
    /// The forward moves that solve the level, in either mode. The game must be won.
    [[nodiscard]] Moves solution() const;

private:
    [[nodiscard]] Expected<Motion, StepError> motionFrom(const Position& position, Move move) const;
    Expected<Move, StepError> advance(Move move);
    void returnTo(int kept);
    /// So that the kept positions take a few bytes for each move, however many boxes there are.
    [[nodiscard]] int movesPerKept() const { return std::max(16, m_level.boxCount()); }

    Board m_level;
    PlayMode m_mode;
    Board m_first; ///< The position before any move.
    Position m_now;
    Board m_position;             ///< Shows `m_now`.
    std::vector<Position> m_kept; ///< After each `movesPerKept` moves. Undo plays on from the nearest.
    Moves m_history;
    int m_moves = 0;
    int m_pushes = 0;
};

} // namespace puzzlewright
