#pragma once

#include "core/formats/formats.h"

/// Plain JSON for a game engine. docs/game.schema.json describes it.
namespace puzzlewright {

[[nodiscard]] bool isGameJson(const Source& source);
[[nodiscard]] Result<OpenedPack> readGameJson(const Source& source);

/// A pack's own tile set goes beside it, as `NAME-tiles.png`.
[[nodiscard]] Result<void> writeGameJson(const WriteJob& job, QIODevice& out);
[[nodiscard]] Options gameOptions();
[[nodiscard]] QStringList gameLosses(const WriteJob& job);

} // namespace puzzlewright
