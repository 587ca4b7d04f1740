#include "core/formats/native/pack_file.h"

#include "core/base/limits.h"
#include "core/formats/collection/collection.h"
#include "core/formats/common/archive.h"
#include "core/formats/common/file_io.h"
#include "core/formats/common/source.h"
#include "core/formats/native/pack_json.h"
#include "core/pack/public_part.h"

#include <QBuffer>
#include <QDir>
#include <QFile>
#include <QMap>

#include <map>

namespace puzzlewright {
namespace {

struct PackFile {
    Q_DECLARE_TR_FUNCTIONS(PackFile)
};

using PackFiles = QList<std::pair<QString, QByteArray>>;

/// The index first, then each picture once.
Result<PackFiles> filesOf(const WriteJob& job)
{
    const Result<Pack> pack = withStorablePhotos(job.pack, job.monitor);
    if (!pack) {
        return failure(pack.error());
    }
    QBuffer json;
    json.open(QIODevice::WriteOnly);
    if (const auto written = writePackJson(*pack, json, job.monitor); !written) {
        return failure(written.error());
    }
    std::map<QString, QByteArray> pictures;
    for (const Photo& photo : pack->photos()) {
        // A sound photo replaces the damaged file of its name.
        if (!pictureContent(photo).isEmpty() && !(photo.isLost() && pictures.contains(pictureFile(photo)))) {
            pictures[pictureFile(photo)] = pictureContent(photo);
        }
    }
    return PackFiles{{packIndexName, json.data()}} + PackFiles(pictures.begin(), pictures.end());
}

/// False once reading was cancelled.
bool addPhoto(Photos& photos, const QString& path, const Result<QByteArray>& bytes, const Monitor& monitor)
{
    if (pointsOutside(path)) {
        photos.insert(path, failure(Error{PackFile::tr("The picture “%1” lies outside the pack.").arg(path)}));
    } else {
        photos.insert(path, bytes.and_then(Photo::fromBytes).or_else([&](const Error& error) -> Result<Photo> {
            const bool isNamedAsPhoto = Photo::readableSuffixes().contains(QFileInfo(path).suffix().toLower());
            return Photo::lost({path, isNamedAsPhoto ? bytes.value_or(QByteArray()) : QByteArray(),
                                PackFile::tr("The picture “%1” cannot be used. %2").arg(path, error.message)});
        }));
    }
    return monitor.proceed(static_cast<int>(photos.size()), 0);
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
        return readLevelZip(*archive, source);
    }
    const QString top = names.contains(packIndexName) ? QString() : nested->section(u'/', 0, 0) + u'/';
    const auto readPhotos = [&](const QSet<QString>& paths) {
        QSet<QString> entries;
        for (const QString& path : paths) {
            entries.insert(top + path);
        }
        Photos photos;
        archive->readEach(entries, limits::photoFileBytes, [&](const QString& name, const Result<QByteArray>& content) {
            return addPhoto(photos, name.sliced(top.size()), content, source.options.monitor);
        });
        return photos;
    };
    return archive->read(top + packIndexName, limits::textFileBytes).and_then([&](const QByteArray& json) {
        return readPackJson(json, readPhotos, source);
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
    return filesOf(job).and_then([&](const PackFiles& files) {
        ArchiveWriter zip(ArchiveWriter::Kind::Zip, out, job.monitor.stop);
        for (const auto& [name, content] : files) {
            if (auto added = zip.add(name, content); !added) {
                return added;
            }
            zip.stopCompressing();
        }
        return zip.close();
    });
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
        if (source.path.isEmpty() || pointsOutside(path) ||
            (!target.isEmpty() && pointsOutside(QDir(folder.canonicalPath()).relativeFilePath(target)))) {
            return failure(Error{PackFile::tr("It is not in the pack's folder.")});
        }
        return readFile(folder.filePath(path), limits::photoFileBytes);
    };
    const auto readPhotos = [&](const QSet<QString>& paths) {
        Photos photos;
        for (const QString& path : paths) {
            if (!addPhoto(photos, path, pictureAt(path), source.options.monitor)) {
                break;
            }
        }
        return photos;
    };
    return readPackJson(source.text.toUtf8(), readPhotos, source);
}

Result<void> writePackFolder(const WriteJob& job, const QDir& folder)
{
    return filesOf(job).and_then([&](const PackFiles& files) -> Result<void> {
        for (const auto& [name, content] : files) {
            folder.mkpath(QFileInfo(name).path());
            const auto written =
                job.monitor.stop.stop_requested() ? failure(cancelled()) : writeFile(folder.filePath(name), content);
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
