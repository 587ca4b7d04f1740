#pragma once

#include "core/formats/formats.h"

namespace puzzlewright {

[[nodiscard]] bool isPuzzleScript(const Source& source);
/// The game's collision layers and its win condition say which object is what. Its rules are never run. Our own
/// export's are recognised, and any others but Sokoban's get a warning.
[[nodiscard]] Result<OpenedPack> readPuzzleScript(const Source& source);

/// A whole game, with each level's title as a message before it.
[[nodiscard]] Result<void> writePuzzleScript(const WriteJob& job, QIODevice& device);
/// Not with a feature that it has no rules for. Nor if the level starts solved: there, any key would win.
[[nodiscard]] bool puzzleScriptHolds(const Board& board);
[[nodiscard]] QStringList puzzleScriptLosses(const WriteJob& job);

} // namespace puzzlewright
