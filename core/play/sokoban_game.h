#pragma once

#include "core/play/puzzle_game.h"
#include "core/sokoban/game.h"

namespace puzzlewright {

/// A move is one or more directions: 0 left, 1 up, 2 right, 3 down. Each is a step for undo and redo.
class SokobanGame : public PuzzleGame {
public:
    explicit SokobanGame(const Board& level)
        : m_game(level)
    {
    }

    [[nodiscard]] static MoveCode code(std::span<const Move> moves);

    /// Steps into a wall, and those after the win, are passed over. False if all are.
    bool play(const MoveCode& move) override;
    bool undo(int steps) override;
    bool redo(int steps) override;
    /// The moves can be redone.
    void restart() override { m_game.seek(0); }

    [[nodiscard]] const Game& state() const { return m_game; }
    [[nodiscard]] Counts counts() const override;
    [[nodiscard]] bool isSolved() const override { return m_game.isWon(); }
    [[nodiscard]] QJsonObject save() const override;
    bool restore(const QJsonObject& saved) override;

private:
    Game m_game;
};

} // namespace puzzlewright
