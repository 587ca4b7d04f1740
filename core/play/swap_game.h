#pragma once

#include "core/play/puzzle_game.h"

namespace puzzlewright {

/// Tiles on a grid, swapped with their neighbours until the picture is whole. Tile n belongs in slot n.
class SwapGame : public PuzzleGame {
public:
    struct Move {
        int slot = 0;
        Side towards = Side::Right;
    };

    /// `shuffle` is from 1 to 100. The deal is never solved unless all the tiles look the same.
    SwapGame(GridSize grid, Lookalikes lookalikes, int shuffle, quint64 seed);

    /// How many random swaps make the deal. None means a wholly random order.
    [[nodiscard]] static int scrambleLength(GridSize grid, int shuffle);

    /// The only way to move. False, with nothing changed, at an edge or once the game is won.
    bool apply(Move move);

    /// The slot, and then the direction as in Sokoban.
    [[nodiscard]] static MoveCode code(Move move);
    bool play(const MoveCode& move) override;
    bool undo(int steps) override;
    void restart() override;

    [[nodiscard]] GridSize grid() const { return m_grid; }
    [[nodiscard]] int tileIn(int slot) const { return m_tiles[slot]; }
    /// True too for a tile that looks like the right one.
    [[nodiscard]] bool isRight(int slot) const { return m_lookalikes.areAlike(m_tiles[slot], slot); }
    [[nodiscard]] int rightCount() const { return m_rightCount; }
    [[nodiscard]] bool isSolved() const override { return rightCount() == m_grid.count(); }
    [[nodiscard]] int moves() const { return m_moves; }
    /// Following these wins the game. Only while it is not solved.
    [[nodiscard]] Move hint() const;

    [[nodiscard]] Counts counts() const override;
    [[nodiscard]] QJsonObject save() const override;
    bool restore(const QJsonObject& saved) override;

private:
    bool swap(Move move);
    void setTiles(QList<int> tiles);

    GridSize m_grid;
    Lookalikes m_lookalikes;
    QList<int> m_tiles; ///< By slot.
    QList<int> m_dealt;
    QList<Move> m_history;
    int m_rightCount = 0;
    int m_moves = 0;
};

} // namespace puzzlewright
