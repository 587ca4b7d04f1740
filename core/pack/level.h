#pragma once

#include "core/picture/picture_puzzle.h"
#include "core/sokoban/board.h"

#include <QJsonObject>
#include <QList>
#include <QString>
#include <QUuid>

#include <string>
#include <variant>

namespace puzzlewright {

/// A stored move sequence. Whether it solves its level is found by replaying it, never stored.
struct Solution {
    QString name;
    std::string moves; ///< LURD letters, run lengths decoded. A saved game may also hold `*`, `[` and `]`.
    QString notes;

    bool operator==(const Solution&) const = default;
};

struct SokobanPuzzle {
    Board board;
    QList<Solution> solutions;

    bool operator==(const SokobanPuzzle&) const = default;
};

using Puzzle = std::variant<SokobanPuzzle, JigsawPuzzle, SwapPuzzle>;

/// A value: play-testing, solving and saving each work on their own copy.
struct Level {
    QUuid id = QUuid::createUuid(); ///< Unique in its pack, and kept through edits and reordering.
    QString title;
    QString author;
    QString notes;
    Puzzle puzzle;
    QJsonObject unknownFields; ///< What another program put in the file, kept for the next save.

    /// Null for a picture level.
    [[nodiscard]] const SokobanPuzzle* sokoban() const { return std::get_if<SokobanPuzzle>(&puzzle); }
    [[nodiscard]] SokobanPuzzle* sokoban() { return std::get_if<SokobanPuzzle>(&puzzle); }
    bool operator==(const Level&) const = default;
};

} // namespace puzzlewright
