#include "core/pack/zip.h"

#include "core/formats/formats.h"
#include "core/limits.h"

#include <QDateTime>
#include <QIODevice>
#include <QScopeGuard>

#include <zip.h>

namespace puzzlewright {
namespace {

/// Lets libzip write a new archive straight to a device.
zip_int64_t deviceSource(void* state, void* data, zip_uint64_t length, zip_source_cmd_t command)
{
    QIODevice& out = *static_cast<QIODevice*>(state);
    switch (command) {
    case ZIP_SOURCE_SUPPORTS:
        return ZIP_SOURCE_SUPPORTS_WRITABLE;
    case ZIP_SOURCE_STAT:
        zip_stat_init(static_cast<zip_stat_t*>(data));
        return sizeof(zip_stat_t);
    case ZIP_SOURCE_ERROR:
        static_cast<int*>(data)[0] = ZIP_ER_WRITE;
        static_cast<int*>(data)[1] = 0;
        return 2 * sizeof(int);
    case ZIP_SOURCE_WRITE:
        return out.write(static_cast<const char*>(data), static_cast<qint64>(length));
    case ZIP_SOURCE_TELL_WRITE:
        return out.pos();
    case ZIP_SOURCE_SEEK_WRITE:
        return out.seek(zip_source_seek_compute_offset(out.pos(), out.size(), data, length, nullptr)) ? 0 : -1;
    default:
        return 0;
    }
}

Error damaged(const char* detail)
{
    return {QCoreApplication::translate("ZipReader", "The archive is damaged or cut short (%1).").arg(detail)};
}

} // namespace

bool pointsOutside(const QString& path)
{
    const QStringList parts = QString(path).replace(u'\\', u'/').split(u'/');
    return parts.front().isEmpty() || parts.front().contains(u':') || parts.contains(u"..");
}

Result<void> writeZip(const QList<ZipEntry>& entries, QIODevice& out, const Monitor& monitor)
{
    zip_t* archive =
        zip_open_from_source(zip_source_function_create(deviceSource, &out, nullptr), ZIP_TRUNCATE, nullptr);
    // Zip times are local, so this one is stored alike in every time zone.
    const auto fixedTime = static_cast<time_t>(QDateTime(QDate(2000, 1, 1), QTime(12, 0)).toSecsSinceEpoch());
    for (const ZipEntry& entry : entries) {
        zip_source_t* content = zip_source_buffer(archive, entry.content.constData(), entry.content.size(), 0);
        const zip_int64_t index = zip_file_add(archive, entry.name.toUtf8().constData(), content, ZIP_FL_ENC_UTF_8);
        zip_set_file_compression(archive, index, entry.compresses ? ZIP_CM_DEFLATE : ZIP_CM_STORE, 6);
        zip_file_set_mtime(archive, index, fixedTime, 0);
    }
    std::stop_token stop = monitor.stop;
    const auto isCancelled = [](zip_t*, void* token) {
        return int{static_cast<std::stop_token*>(token)->stop_requested()};
    };
    zip_register_cancel_callback_with_state(archive, isCancelled, nullptr, &stop);
    if (zip_close(archive) != 0) {
        zip_discard(archive);
        return failure(stop.stop_requested() ? cancelled() : Error{out.errorString()});
    }
    return {};
}

Result<ZipReader> ZipReader::open(QByteArrayView bytes)
{
    zip_error_t error;
    zip_error_init(&error);
    const auto cleanUp = qScopeGuard([&error] { zip_error_fini(&error); });
    zip_source_t* source = zip_source_buffer_create(bytes.data(), bytes.size(), 0, &error);
    zip_t* archive = zip_open_from_source(source, ZIP_RDONLY, &error);
    if (!archive) {
        zip_source_free(source);
        return failure(damaged(zip_error_strerror(&error)));
    }
    ZipReader reader;
    reader.m_archive.reset(archive, zip_discard);
    zip_uint64_t room = limits::unpackedArchiveBytes;
    for (zip_int64_t index = 0; index < zip_get_num_entries(archive, 0); ++index) {
        zip_stat_t entry;
        if (zip_stat_index(archive, index, 0, &entry) != 0) {
            return failure(damaged(zip_strerror(archive)));
        }
        reader.m_names << QString::fromUtf8(entry.name);
        if (pointsOutside(reader.m_names.last())) {
            return failure(Error{tr("The archive's entry “%1” points outside it.").arg(reader.m_names.last())});
        }
        if (entry.size > room) {
            return failure(Error{
                tr("The archive unpacks to more than the limit of %1 GiB.").arg(limits::unpackedArchiveBytes >> 30)});
        }
        room -= entry.size;
    }
    return reader;
}

Result<QByteArray> ZipReader::read(const QString& name, qint64 sizeLimit) const
{
    zip_stat_t entry;
    if (zip_stat(m_archive.get(), name.toUtf8().constData(), 0, &entry) != 0) {
        return failure(Error{tr("The archive has no “%1”.").arg(name)});
    }
    const auto size = static_cast<qint64>(entry.size);
    if (size > sizeLimit) {
        return failure(Error{tr("“%1” is larger than the limit of %2 MiB.").arg(name).arg(sizeLimit >> 20)});
    }
    const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file(zip_fopen_index(m_archive.get(), entry.index, 0),
                                                                 zip_fclose);
    if (!file) {
        return failure(damaged(zip_strerror(m_archive.get())));
    }
    // Asking for a byte too many reaches the end, where the checksum is tested.
    QByteArray content(size + 1, Qt::Uninitialized);
    if (zip_fread(file.get(), content.data(), size + 1) != size ||
        zip_fread(file.get(), content.data() + size, 1) != 0) {
        return failure(damaged(entry.name));
    }
    content.chop(1);
    return content;
}

} // namespace puzzlewright
