#pragma once

#include "core/formats/formats.h"
#include "core/store/progress_store.h"

namespace puzzlewright {

/// A pack with what the player needs to look up its progress.
struct PlayablePack {
    QString path;
    Pack pack;
    QList<QList<PuzzleKey>> keys; ///< By level, and then as `choicesOf` has them.

    /// Takes time for a large pack.
    [[nodiscard]] static PlayablePack from(const QString& path, OpenedPack opened);

    /// The pack's own, else its file's name.
    [[nodiscard]] QString title() const;
    [[nodiscard]] Pack titledPack() const;
    /// Whether the level is among them at any of its piece counts.
    [[nodiscard]] bool isIn(int row, const QSet<PuzzleKey>& puzzles) const;
    [[nodiscard]] int countIn(const QSet<PuzzleKey>& puzzles) const;
    /// The level at the count that was last played, else at one that is begun or solved, else at its own.
    [[nodiscard]] Level choiceToGoOn(const Level& level, const ProgressStore& store) const;
};

} // namespace puzzlewright
