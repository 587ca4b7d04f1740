#pragma once

#include "core/formats/common/archive.h"
#include "core/formats/formats.h"

namespace puzzlewright {

/// The levels of all the files in a folder or a zip that is no pack, in natural order and with one legend.
[[nodiscard]] Result<OpenedPack> readLevelFolder(const Source& folder);
[[nodiscard]] Result<OpenedPack> readLevelZip(const ZipReader& zip, const Source& source);

/// By a quick look at names: whether a folder is one of levels, with whatever art it has, and not one of photos.
[[nodiscard]] bool seemsLevelFolder(const QString& path);

} // namespace puzzlewright
