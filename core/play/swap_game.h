#pragma once

#include "core/cut/lookalikes.h"

#include <QJsonObject>

namespace puzzlewright {

/// Tiles on a grid, swapped with their neighbours until the picture is whole. Tile n belongs in slot n.
class SwapGame {
public:
    struct Move {
        int slot = 0;
        Side towards = Side::Right;
    };

    /// Shuffled so far (1 to 100), and never solved unless all the tiles look the same.
    SwapGame(GridSize grid, Lookalikes lookalikes, int shuffle, quint64 seed);

    /// The only way to move. False, with nothing changed, at an edge or once the game is won.
    bool apply(Move move);

    [[nodiscard]] GridSize grid() const { return m_grid; }
    [[nodiscard]] int tileIn(int slot) const { return m_tiles[slot]; }
    /// True too for a tile that looks like the right one.
    [[nodiscard]] bool isRight(int slot) const { return m_lookalikes.areAlike(m_tiles[slot], slot); }
    [[nodiscard]] int rightCount() const;
    [[nodiscard]] bool isSolved() const { return rightCount() == m_grid.count(); }
    [[nodiscard]] int moves() const { return m_moves; }
    /// Following these wins the game. Only while it is not solved.
    [[nodiscard]] Move hint() const;

    [[nodiscard]] QJsonObject save() const;
    /// False, with nothing changed, if `saved` is no game of this puzzle.
    bool restore(const QJsonObject& saved);

private:
    bool swap(Move move);

    GridSize m_grid;
    Lookalikes m_lookalikes;
    QList<int> m_tiles; ///< By slot.
    int m_moves = 0;
};

} // namespace puzzlewright
