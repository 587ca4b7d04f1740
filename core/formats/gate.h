#pragma once

#include "core/formats/formats.h"

/// The first steps of `jobFor`, for saying what it leaves out.
namespace puzzlewright {

/// Whether the level is of a kind that the format holds, and is no draft where drafts are left out.
[[nodiscard]] bool passesGate(const Level& level, const Format& format, const WriteOptions& options);
/// The levels that will be written, without what the options leave out.
[[nodiscard]] Pack chosenPart(const Format& format, Pack pack, const WriteOptions& options);

} // namespace puzzlewright
