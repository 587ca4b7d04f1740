#pragma once

#include "core/pack/puzzle.h"

#include <QJsonObject>
#include <QString>
#include <QUuid>

namespace puzzlewright {

/// A value: play-testing, solving and saving each work on their own copy.
struct Level {
    QUuid id = QUuid::createUuid(); ///< Unique in its pack, and kept through edits and reordering.
    QString title;
    QString author;
    QString notes;
    Puzzle puzzle;
    QJsonObject unknownFields; ///< What another program put in the file, kept for the next save.

    /// Null for other kinds.
    [[nodiscard]] const SokobanPuzzle* sokoban() const { return std::get_if<SokobanPuzzle>(&puzzle); }
    [[nodiscard]] SokobanPuzzle* sokoban() { return std::get_if<SokobanPuzzle>(&puzzle); }
    [[nodiscard]] PuzzleKey key() const { return puzzleKey(puzzle); }

    bool operator==(const Level&) const = default;
};

} // namespace puzzlewright
