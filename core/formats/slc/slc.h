#pragma once

#include "core/formats/formats.h"

namespace puzzlewright {

[[nodiscard]] bool isSlc(const Source& source);
[[nodiscard]] Result<OpenedPack> readSlc(const Source& source);
[[nodiscard]] Result<void> writeSlc(const WriteJob& job, QIODevice& out);

} // namespace puzzlewright
