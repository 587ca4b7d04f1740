#pragma once

#include "core/base/error.h"

#include <QCoreApplication>
#include <QSet>
#include <QStringList>

#include <functional>
#include <memory>
#include <stop_token>

class QIODevice;
struct archive;

namespace puzzlewright {

/// The same entries always give the same bytes.
class ArchiveWriter {
public:
    enum class Kind { Zip, GzippedTar };

    ArchiveWriter(Kind kind, QIODevice& out, std::stop_token stop = {});

    /// For a zip's entries from here on. Photos gain nothing by it.
    void stopCompressing();
    [[nodiscard]] Result<void> add(const QString& name, QByteArrayView content);
    [[nodiscard]] Result<void> close();

private:
    [[nodiscard]] Result<void> outcome(bool isGood) const;

    QIODevice& m_out;
    std::stop_token m_stop;
    std::shared_ptr<archive> m_archive;
};

/// Unpacks entries into memory, never to disk.
class ZipReader {
    Q_DECLARE_TR_FUNCTIONS(ZipReader)

public:
    /// Returns whether to go on.
    using Receiver = std::function<bool(const QString& name, const Result<QByteArray>& content)>;

    /// Refuses an archive that unpacks past the limit or has an entry that points outside it.
    /// `bytes` must outlive the reader.
    [[nodiscard]] static Result<ZipReader> open(QByteArrayView bytes);

    [[nodiscard]] const QStringList& names() const { return m_names; }
    [[nodiscard]] Result<QByteArray> read(const QString& name, qint64 sizeLimit) const;
    /// In one pass, in the archive's order. Those that it lacks come last, as errors.
    void readEach(const QSet<QString>& names, qint64 sizeLimit, const Receiver& receive) const;

private:
    QByteArrayView m_bytes;
    QStringList m_names;
};

/// The first so many bytes of a gzip or Zstandard stream. Fewer if it is damaged.
[[nodiscard]] QByteArray decompressed(QByteArrayView stream, qsizetype most);
/// The same for a zlib stream.
[[nodiscard]] QByteArray inflated(QByteArrayView stream, qsizetype most);

/// True for a path that is absolute or goes up a folder.
[[nodiscard]] bool pointsOutside(const QString& path);

} // namespace puzzlewright
