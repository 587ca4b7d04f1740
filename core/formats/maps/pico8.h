#pragma once

#include "core/formats/formats.h"

namespace puzzlewright {

/// A cartridge as text, a `.p8`.
[[nodiscard]] bool isPico8(const Source& source);
/// Its one map holds all the levels. It is cut into rooms in whichever way gives the most.
[[nodiscard]] Result<OpenedPack> readPico8(const Source& source);

} // namespace puzzlewright
