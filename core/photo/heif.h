#pragma once

#include "core/photo/decoders.h"

namespace puzzlewright {

/// HEIC and AVIF.
[[nodiscard]] Result<Decoded> decodeHeif(const QByteArray& content);

} // namespace puzzlewright
