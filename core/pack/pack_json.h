#pragma once

#include "core/formats/formats.h"
#include "core/picture/picture_json.h"

namespace puzzlewright {

/// The version of `pack.json` that this build writes, and the newest that it reads.
inline constexpr int packFormatVersion = 1;

/// Writes `pack.json`, with fields in a stable order. `pictureFile` names the photos.
[[nodiscard]] Result<void> writePackJson(const Pack& pack, QIODevice& out, const Monitor& monitor);

/// `photoAt` is given a path within the pack, once for each picture.
[[nodiscard]] Result<OpenedPack> readPackJson(const QByteArray& json, const PhotoLookup& photoAt, const Source& source);

/// Where the pack keeps this photo. The name depends on its content alone.
[[nodiscard]] QString pictureFile(const Photo& photo);

} // namespace puzzlewright
