#pragma once

#include "core/play/attempt.h"
#include "core/sokoban/reshape.h"

namespace puzzlewright::playtest {

using Turns = std::vector<Turn>;

/// Equal for boards on which the same keys do the same: they differ only in markers, and where the player cannot go.
[[nodiscard]] QByteArray playedForm(const Board& board);
/// The turns after which `played` plays as `other` does. Nothing if no turning or mirroring makes it so.
[[nodiscard]] std::optional<Turns> turnsBetween(const Board& played, const Board& other);
/// The same play on the turned board, whose key is given.
[[nodiscard]] Attempt carriedOver(Attempt attempt, const Turns& turns, const PuzzleKey& key);

} // namespace puzzlewright::playtest
