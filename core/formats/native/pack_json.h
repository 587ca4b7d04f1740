#pragma once

#include "core/formats/formats.h"
#include "core/formats/native/picture_json.h"

#include <QHash>
#include <QSet>

namespace puzzlewright {

/// Writes `pack.json`, with fields in a stable order. `pictureFile` names the photos.
[[nodiscard]] Result<void> writePackJson(const Pack& pack, QIODevice& out, const Monitor& monitor);

/// By their paths within the pack.
using Photos = QHash<QString, Result<Photo>>;
/// Asked once for all of a pack's photos, since an archive is read in one pass. It leaves some out only if cancelled.
using PhotoReader = std::function<Photos(const QSet<QString>& paths)>;

[[nodiscard]] Result<OpenedPack> readPackJson(const QByteArray& json, const PhotoReader& readPhotos,
                                              const Source& source);

} // namespace puzzlewright
