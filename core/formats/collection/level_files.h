#pragma once

#include "core/formats/common/archive.h"
#include "core/formats/common/source.h"

/// The files of a folder or a zip that may hold levels.
namespace puzzlewright::collection {

struct LevelFiles {
    std::vector<Source> texts; ///< Decoded, in natural order.
    QList<Error> unread;       ///< Those that might hold levels, but are no text, are too large or are packs.
};

/// At any depth, but for what is hidden, and never by a link that leads out of it.
[[nodiscard]] Result<LevelFiles> filesInFolder(const Source& folder);
/// Their paths go on from the zip's.
[[nodiscard]] Result<LevelFiles> filesInZip(const ZipReader& zip, const Source& source);

/// By its name: not art, sound, a program's binary or a project's housekeeping.
[[nodiscard]] bool mayHoldLevels(const QString& path);
/// A pack or a zip, which is never opened within another.
[[nodiscard]] bool isArchive(const QString& path);
/// Such as a README. What boards it has are examples.
[[nodiscard]] bool isProse(const QString& path);

} // namespace puzzlewright::collection
