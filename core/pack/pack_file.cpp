#include "core/pack/pack_file.h"

#include "core/formats/file_io.h"
#include "core/formats/source.h"
#include "core/limits.h"
#include "core/pack/pack_json.h"
#include "core/pack/zip.h"

#include <QBuffer>
#include <QDir>
#include <QFile>
#include <QMap>

namespace puzzlewright {
namespace {

struct PackFile {
    Q_DECLARE_TR_FUNCTIONS(PackFile)
};

/// The index first, then each picture once.
Result<QList<ZipEntry>> filesOf(const WriteJob& job)
{
    QBuffer json;
    json.open(QIODevice::WriteOnly);
    if (const auto written = writePackJson(job.pack, json, job.monitor); !written) {
        return failure(written.error());
    }
    QMap<QString, QByteArray> pictures;
    for (const Level& level : job.pack.levels) {
        const auto addPicture = [&pictures](const auto& puzzle) {
            if constexpr (requires { puzzle.picture; }) {
                if (const Photo& photo = puzzle.picture.photo; !photo.isNull()) {
                    pictures.insert(pictureFile(photo), photo.bytes());
                }
            }
        };
        std::visit(addPicture, level.puzzle);
    }
    QList<ZipEntry> files{{packIndexName, json.data()}};
    for (const auto [name, bytes] : pictures.asKeyValueRange()) {
        files.append({name, bytes, false});
    }
    return files;
}

PhotoLookup photosFrom(std::function<Result<QByteArray>(const QString&)> bytesAt)
{
    return [bytesAt = std::move(bytesAt)](const QString& path) -> Result<Photo> {
        if (pointsOutside(path)) {
            return failure(Error{PackFile::tr("The picture “%1” lies outside the pack.").arg(path)});
        }
        return bytesAt(path).and_then(Photo::fromBytes).map_error([&path](const Error& error) {
            return Error{PackFile::tr("The picture “%1” cannot be used. %2").arg(path, error.message)};
        });
    };
}

Result<OpenedPack> readArchive(QByteArrayView bytes, const Source& source)
{
    const Result<ZipReader> archive = ZipReader::open(bytes);
    if (!archive) {
        return failure(archive.error());
    }
    // Whoever zips a pack folder gets the folder itself as the archive's top.
    const QStringList& names = archive->names();
    const auto nested =
        std::ranges::find_if(names, [](const QString& n) { return n.section(u'/', 1) == packIndexName; });
    if (!names.contains(packIndexName) && nested == names.end()) {
        return failure(Error{PackFile::tr("The archive is not a Puzzlewright pack: it has no pack.json. "
                                          "If it holds level files, unpack it first.")});
    }
    const QString top = names.contains(packIndexName) ? QString() : nested->section(u'/', 0, 0) + u'/';
    const auto pictureAt = [&](const QString& path) { return archive->read(top + path, limits::photoFileBytes); };
    return archive->read(top + packIndexName, limits::textFileBytes).and_then([&](const QByteArray& json) {
        return readPackJson(json, photosFrom(pictureAt), source);
    });
}

} // namespace

bool isZip(const Source& source)
{
    return source.bytes.startsWith("PK\3\4") || source.bytes.startsWith("PK\5\6");
}

Result<OpenedPack> readZippedPack(const Source& source)
{
    QFile file(source.path);
    const uchar* bytes = file.open(QIODevice::ReadOnly) ? file.map(0, file.size()) : nullptr;
    if (!bytes) {
        return failure(cannotRead(file));
    }
    return readArchive({bytes, file.size()}, source);
}

Result<void> writeZippedPack(const WriteJob& job, QIODevice& out)
{
    return filesOf(job).and_then([&](const QList<ZipEntry>& files) { return writeZip(files, out, job.monitor); });
}

bool isPackIndex(const Source& source)
{
    return QFileInfo(source.path).fileName() == packIndexName ||
           (QStringView(source.text).trimmed().startsWith(u'{') && source.text.contains(u"\"puzzlewright-pack\""));
}

Result<OpenedPack> readPackFolder(const Source& source)
{
    const QDir folder = QFileInfo(source.path).dir();
    const auto pictureAt = [&](const QString& path) -> Result<QByteArray> {
        // A link in a pack from someone else must not pull in the user's own files.
        const QString target = QFileInfo(folder, path).canonicalFilePath();
        if (source.path.isEmpty() ||
            (!target.isEmpty() && pointsOutside(QDir(folder.canonicalPath()).relativeFilePath(target)))) {
            return failure(Error{PackFile::tr("It is not in the pack's folder.")});
        }
        return readFile(folder.filePath(path), limits::photoFileBytes);
    };
    return readPackJson(source.text.toUtf8(), photosFrom(pictureAt), source);
}

Result<void> writePackFolder(const WriteJob& job, const QDir& folder)
{
    return filesOf(job).and_then([&](const QList<ZipEntry>& files) -> Result<void> {
        for (const ZipEntry& file : files) {
            folder.mkpath(QFileInfo(file.name).path());
            const auto written = job.monitor.stop.stop_requested()
                                     ? failure(cancelled())
                                     : writeFile(folder.filePath(file.name), file.content);
            if (!written) {
                return written;
            }
        }
        return {};
    });
}

Result<QByteArray> packToBytes(const Pack& pack)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    return writeZippedPack({{}, pack}, buffer).map([&buffer] { return buffer.data(); });
}

Result<Pack> packFromBytes(const QByteArray& bytes)
{
    return readArchive(bytes, {}).map([](OpenedPack opened) { return std::move(opened.pack); });
}

} // namespace puzzlewright
