#pragma once

#include "core/pack/gift.h"
#include "core/pack/puzzle.h"

#include <QDateTime>
#include <QJsonObject>
#include <QString>
#include <QUuid>

namespace puzzlewright {

/// A Sokoban level as it once was.
struct Snapshot {
    QString name; ///< Empty for the automatic one from before a day's first edit.
    QDateTime taken;
    SokobanPuzzle puzzle;
    QJsonObject unknownFields;

    bool operator==(const Snapshot&) const = default;
};

/// A further number of pieces at which a picture may be played.
struct OtherCount {
    static constexpr int mostOnLevel = 5;

    int pieces = 0;
    Provenance provenance; ///< Of the puzzle at this count.

    bool operator==(const OtherCount&) const = default;
};

/// A value: play-testing, solving and saving each work on their own copy.
struct Level {
    QUuid id = QUuid::createUuid(); ///< Unique in its pack, and kept through edits and reordering.
    QString title;
    QString author;
    QString notes; ///< For players.
    Puzzle puzzle;
    QJsonObject unknownFields; ///< What another program put in the file, kept for the next save.
    QStringList tags;
    QString designNotes;       ///< Private: only the native pack holds them.
    QList<Snapshot> snapshots; ///< The oldest first. Private too.
    Gift gift;
    QList<OtherCount> otherCounts; ///< See `choicesOf`.

    [[nodiscard]] const KindTraits& traits() const { return traitsOf(puzzle); }
    [[nodiscard]] bool isPlayable() const { return puzzlewright::isPlayable(puzzle); }
    /// Players see its picture nowhere before they have won: as no cover, reference or ghost.
    [[nodiscard]] bool isMystery() const { return gift.isMystery && traits().isCut; }
    /// Null for other kinds.
    [[nodiscard]] const SokobanPuzzle* sokoban() const { return std::get_if<SokobanPuzzle>(&puzzle); }
    [[nodiscard]] SokobanPuzzle* sokoban() { return std::get_if<SokobanPuzzle>(&puzzle); }
    [[nodiscard]] PuzzleKey key() const { return puzzleKey(puzzle); }

    bool operator==(const Level&) const = default;
};

} // namespace puzzlewright
