#pragma once

#include "core/formats/formats.h"

namespace puzzlewright {

/// By the name or the first four bytes.
[[nodiscard]] bool isPhotoFile(const Source& source);
/// A pack of one jigsaw with the usual cut.
[[nodiscard]] Result<OpenedPack> readPhotoFile(const Source& source);

} // namespace puzzlewright
