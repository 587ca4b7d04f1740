#pragma once

#include "core/formats/formats.h"

namespace puzzlewright {

/// Reads every plain-text dialect: SOK, XSB, run-length text and Boxoban.
[[nodiscard]] Result<OpenedPack> readSok(const Source& source);

[[nodiscard]] Result<void> writeSok(const WriteJob& job, QIODevice& out);
/// The older habit: `; title` above each board.
[[nodiscard]] Result<void> writeXsb(const WriteJob& job, QIODevice& out);
/// SOK with each board on one line, and run lengths in boards and moves.
[[nodiscard]] Result<void> writeRle(const WriteJob& job, QIODevice& out);

} // namespace puzzlewright
