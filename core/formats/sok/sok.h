#pragma once

#include "core/formats/formats.h"

namespace puzzlewright {

/// Reads every plain-text dialect: SOK, XSB, run-length text and Boxoban.
[[nodiscard]] Result<OpenedPack> readSok(const Source& source);

struct PlacedBoard {
    int firstLine = 0;
    int lastLine = 0;
    Result<Board> board;
    QString warning;
};

/// For a text whose boards are in other symbols, and were read already. They are in the order of their lines.
[[nodiscard]] Result<OpenedPack> readSokAround(const Source& source, std::vector<PlacedBoard> placed);

[[nodiscard]] Result<void> writeSok(const WriteJob& job, QIODevice& out);
/// The older habit: `; title` above each board.
[[nodiscard]] Result<void> writeXsb(const WriteJob& job, QIODevice& out);
/// SOK with each board on one line, and run lengths in boards and moves.
[[nodiscard]] Result<void> writeRle(const WriteJob& job, QIODevice& out);

} // namespace puzzlewright
