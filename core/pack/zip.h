#pragma once

#include "core/error.h"
#include "core/monitor.h"

#include <QByteArray>
#include <QCoreApplication>
#include <QList>

#include <memory>

class QIODevice;
struct zip;

namespace puzzlewright {

struct ZipEntry {
    QString name;
    QByteArray content;
    bool compresses = true;
};

/// The same entries always give the same bytes. `out` must be able to seek.
[[nodiscard]] Result<void> writeZip(const QList<ZipEntry>& entries, QIODevice& out, const Monitor& monitor);

/// Unpacks entries into memory, one at a time, and never to disk.
class ZipReader {
    Q_DECLARE_TR_FUNCTIONS(ZipReader)

public:
    /// Refuses an archive that unpacks past the limit or has an entry that points outside it.
    /// `bytes` must outlive the reader.
    [[nodiscard]] static Result<ZipReader> open(QByteArrayView bytes);

    [[nodiscard]] const QStringList& names() const { return m_names; }
    [[nodiscard]] Result<QByteArray> read(const QString& name, qint64 sizeLimit) const;

private:
    std::shared_ptr<zip> m_archive;
    QStringList m_names;
};

/// True for a path that is absolute or goes up a folder.
[[nodiscard]] bool pointsOutside(const QString& path);

} // namespace puzzlewright
