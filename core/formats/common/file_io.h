#pragma once

#include "core/base/error.h"

#include <QByteArray>

#include <functional>

class QDir;
class QFile;
class QIODevice;

namespace puzzlewright {

[[nodiscard]] Error cannotRead(const QFile& file);
[[nodiscard]] Result<QByteArray> readFile(const QString& path, qint64 sizeLimit);

/// The file at `path` is replaced only once the new one is whole and on the disk.
[[nodiscard]] Result<void> writeFile(const QString& path, const std::function<Result<void>(QIODevice&)>& write);
[[nodiscard]] Result<void> writeFile(const QString& path, const QByteArray& content);

/// For one of many files within `writeFolder`, where waiting for the disk each time would take too long.
[[nodiscard]] Result<void> writeStagedFile(const QString& path, const QByteArray& content);

/// Has `write` fill an empty folder, then moves its files to `path`, with the JSON file `index` last.
/// Of the files that were there, only those that the old index names and the new one does not are removed.
[[nodiscard]] Result<void> writeFolder(const QString& path, const QString& index,
                                       const std::function<Result<void>(const QDir&)>& write);

} // namespace puzzlewright
