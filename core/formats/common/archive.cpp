#include "core/formats/common/archive.h"

#include "core/base/limits.h"

#include <QIODevice>
#include <QMultiHash>

#include <archive.h>
#include <archive_entry.h>
#include <zlib.h>

namespace puzzlewright {
namespace {

/// One pass over a zip's entries, by its central directory.
class ZipPass {
public:
    explicit ZipPass(QByteArrayView bytes)
        : m_archive(archive_read_new(), archive_read_free)
    {
        archive_read_support_format_zip_seekable(m_archive.get());
        m_status = archive_read_open_memory(m_archive.get(), bytes.data(), bytes.size());
    }

    bool next()
    {
        m_status = hasFailed() ? m_status : archive_read_next_header(m_archive.get(), &m_entry);
        return !hasFailed() && m_status != ARCHIVE_EOF;
    }

    [[nodiscard]] bool hasFailed() const { return m_status < ARCHIVE_WARN; }
    [[nodiscard]] qint64 size() const { return archive_entry_size(m_entry); }

    [[nodiscard]] QString name() const
    {
        // On Windows, its UTF-8 form goes by way of the code page.
        const wchar_t* wide = archive_entry_pathname_w(m_entry);
        return wide ? QString::fromWCharArray(wide) : QString::fromUtf8(archive_entry_pathname(m_entry));
    }

    [[nodiscard]] Result<QByteArray> content(qint64 sizeLimit) const
    {
        if (size() > sizeLimit) {
            return failure(
                Error{ZipReader::tr("“%1” is larger than the limit of %2 MiB.").arg(name()).arg(sizeLimit >> 20)});
        }
        // Asking for a byte too many reaches the end, where the checksum is tested.
        QByteArray bytes(size() + 1, Qt::Uninitialized);
        if (archive_read_data(m_archive.get(), bytes.data(), bytes.size()) != size()) {
            return failure(damage(name()));
        }
        bytes.chop(1);
        return bytes;
    }

    [[nodiscard]] Error damage(const QString& detail = {}) const
    {
        return {ZipReader::tr("The archive is damaged or cut short (%1).")
                    .arg(detail.isEmpty() ? QString(archive_error_string(m_archive.get())) : detail)};
    }

private:
    std::unique_ptr<archive, decltype(&archive_read_free)> m_archive;
    archive_entry* m_entry = nullptr;
    int m_status = ARCHIVE_OK;
};

} // namespace

QByteArray decompressed(QByteArrayView stream, qsizetype most)
{
    const std::unique_ptr<archive, decltype(&archive_read_free)> reader(archive_read_new(), archive_read_free);
    archive_read_support_filter_gzip(reader.get());
    archive_read_support_filter_zstd(reader.get());
    archive_read_support_format_raw(reader.get());
    archive_entry* entry = nullptr;
    QByteArray bytes(most, Qt::Uninitialized);
    const bool isOpen = archive_read_open_memory(reader.get(), stream.data(), stream.size()) == ARCHIVE_OK &&
                        archive_read_next_header(reader.get(), &entry) == ARCHIVE_OK;
    bytes.resize(isOpen ? std::max<qsizetype>(0, archive_read_data(reader.get(), bytes.data(), most)) : 0);
    return bytes;
}

QByteArray inflated(QByteArrayView stream, qsizetype most)
{
    QByteArray bytes(most, Qt::Uninitialized);
    auto size = static_cast<uLongf>(most);
    const int status = uncompress(reinterpret_cast<Bytef*>(bytes.data()), &size,
                                  reinterpret_cast<const Bytef*>(stream.data()), static_cast<uLong>(stream.size()));
    bytes.resize(status == Z_OK || status == Z_BUF_ERROR ? static_cast<qsizetype>(size) : 0);
    return bytes;
}

bool pointsOutside(const QString& path)
{
    const QStringList parts = QString(path).replace(u'\\', u'/').split(u'/');
    return parts.front().isEmpty() || parts.front().contains(u':') || parts.contains(u"..");
}

ArchiveWriter::ArchiveWriter(Kind kind, QIODevice& out, std::stop_token stop)
    : m_out(out)
    , m_stop(std::move(stop))
    , m_archive(archive_write_new(), archive_write_free)
{
    if (kind == Kind::Zip) {
        archive_write_set_format_zip(m_archive.get());
        archive_write_set_options(m_archive.get(), "zip:hdrcharset=UTF-8"); // Or Windows would use its code page.
    } else {
        archive_write_set_format_ustar(m_archive.get());
        archive_write_add_filter_gzip(m_archive.get());
        archive_write_set_options(m_archive.get(), "gzip:compression-level=1,gzip:!timestamp");
    }
    const auto write = [](archive*, void* device, const void* data, size_t size) -> la_ssize_t {
        return static_cast<QIODevice*>(device)->write(static_cast<const char*>(data), static_cast<qint64>(size));
    };
    archive_write_set_bytes_in_last_block(m_archive.get(), 1);
    archive_write_open(m_archive.get(), &out, nullptr, write, nullptr);
}

void ArchiveWriter::stopCompressing()
{
    archive_write_zip_set_compression_store(m_archive.get());
}

Result<void> ArchiveWriter::add(const QString& name, QByteArrayView content)
{
    constexpr qsizetype betweenCancels = 1 << 20;
    const std::unique_ptr<archive_entry, decltype(&archive_entry_free)> entry(archive_entry_new(), archive_entry_free);
    archive_entry_copy_pathname_w(entry.get(), name.toStdWString().c_str());
    archive_entry_set_mode(entry.get(), AE_IFREG | 0644);
    archive_entry_set_size(entry.get(), content.size());
    bool isGood = archive_write_header(m_archive.get(), entry.get()) == ARCHIVE_OK;
    for (qsizetype at = 0; isGood && at < content.size(); at += betweenCancels) {
        const qsizetype size = std::min(betweenCancels, content.size() - at);
        isGood = !m_stop.stop_requested() && archive_write_data(m_archive.get(), content.data() + at, size) == size;
    }
    return outcome(isGood);
}

Result<void> ArchiveWriter::close()
{
    return outcome(archive_write_close(m_archive.get()) == ARCHIVE_OK);
}

Result<void> ArchiveWriter::outcome(bool isGood) const
{
    return isGood ? Result<void>() : failure(m_stop.stop_requested() ? cancelled() : Error{m_out.errorString()});
}

Result<ZipReader> ZipReader::open(QByteArrayView bytes)
{
    ZipReader reader;
    reader.m_bytes = bytes;
    ZipPass pass(bytes);
    for (qint64 room = limits::unpackedArchiveBytes; pass.next(); room -= pass.size()) {
        reader.m_names << pass.name();
        if (pointsOutside(reader.m_names.last())) {
            return failure(Error{tr("The archive's entry “%1” points outside it.").arg(reader.m_names.last())});
        }
        if (pass.size() < 0 || pass.size() > room) {
            return failure(Error{
                tr("The archive unpacks to more than the limit of %1 GiB.").arg(limits::unpackedArchiveBytes >> 30)});
        }
    }
    return pass.hasFailed() ? Result<ZipReader>(failure(pass.damage())) : reader;
}

Result<QByteArray> ZipReader::read(const QString& name, qint64 sizeLimit) const
{
    Result<QByteArray> found;
    readEach({name}, sizeLimit, [&found](const QString&, const Result<QByteArray>& content) {
        found = content;
        return true;
    });
    return found;
}

void ZipReader::readEach(const QSet<QString>& names, qint64 sizeLimit, const Receiver& receive) const
{
    // libarchive composes the accents in a name, which macOS stores apart.
    const auto composed = [](const QString& name) { return name.normalized(QString::NormalizationForm_C); };
    QMultiHash<QString, QString> wanted;
    for (const QString& name : names) {
        wanted.insert(composed(name), name);
    }
    ZipPass pass(m_bytes);
    while (!wanted.isEmpty() && pass.next()) {
        const QString entry = composed(pass.name());
        const Result<QByteArray> content = wanted.contains(entry) ? pass.content(sizeLimit) : QByteArray();
        while (wanted.contains(entry)) {
            if (!receive(wanted.take(entry), content)) {
                return;
            }
        }
    }
    for (const QString& name : std::as_const(wanted)) {
        receive(name, failure(pass.hasFailed() ? pass.damage() : Error{tr("The archive has no “%1”.").arg(name)}));
    }
}

} // namespace puzzlewright
