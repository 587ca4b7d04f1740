#pragma once

#include "core/pack/puzzle.h"

/// A picture puzzle's settings: its kind, and how it is cut, made and played. Its photo, its framing and what was
/// placed on the photo by hand are its own.
namespace puzzlewright {

/// Of a picture puzzle, without all that is its own.
[[nodiscard]] Puzzle cutSettingsOf(const Puzzle& puzzle);
/// Whether taking these settings means studying a photo, which takes time.
[[nodiscard]] bool cutSettingsNeedStudy(const Puzzle& settings);
/// Both must be picture puzzles. It fails if the photo does not allow the outline.
[[nodiscard]] Result<Puzzle> withCutSettings(const Puzzle& puzzle, const Puzzle& settings);

} // namespace puzzlewright
