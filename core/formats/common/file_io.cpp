#include "core/formats/common/file_io.h"

#include "core/base/limits.h"
#include "core/formats/common/file_use.h"

#include <QCoreApplication>
#include <QDir>
#include <QDirIterator>
#include <QLockFile>
#include <QRegularExpression>
#include <QSaveFile>
#include <QSet>
#include <QTemporaryDir>

#include <cerrno>
#include <filesystem>

namespace puzzlewright {
namespace {

struct FileIo {
    Q_DECLARE_TR_FUNCTIONS(FileIo)
};

Error cannotWrite(const QString& path, const QString& cause)
{
    return {FileIo::tr("It cannot be written: %1.").arg(cause), path};
}

Error inUse(const QString& path)
{
    return cannotWrite(path, FileIo::tr("another program has it open. Close it there, and try again"));
}

/// When the disk fills in the middle of a write, QSaveFile takes the short write for a success, or for an
/// "unknown error", and would commit the stump.
class WatchedSaveFile : public QSaveFile {
public:
    using QSaveFile::QSaveFile;

    /// The system's reason for the first write that failed. Empty if all that was written has arrived.
    [[nodiscard]] QString flushAndReport()
    {
        noteFailure(!flush());
        return m_cause;
    }

protected:
    qint64 writeData(const char* data, qint64 size) override
    {
        noteFailure(QSaveFile::writeData(data, size) != size);
        return m_cause.isEmpty() ? size : -1;
    }

private:
    void noteFailure(bool hasFailed)
    {
        if (hasFailed && m_cause.isEmpty()) {
            const QString reason = qt_error_string();
            m_cause = reason.isEmpty() ? errorString() : reason;
        }
    }

    QString m_cause;
};

QStringList filesIn(const QDir& folder)
{
    QStringList names;
    for (QDirIterator file(folder.path(), QDir::Files, QDirIterator::Subdirectories); file.hasNext();) {
        names << folder.relativeFilePath(file.next());
    }
    return names;
}

/// Unlike `QFile::rename`, this replaces the target in one step.
Result<void> replace(const QString& from, const QString& to)
{
    std::error_code error;
    std::filesystem::rename(QFileInfo(from).filesystemFilePath(), QFileInfo(to).filesystemFilePath(), error);
    if (error) {
        return failure(cannotWrite(to, QString::fromLocal8Bit(error.message())));
    }
    return {};
}

Result<void> moveFiles(const QDir& staged, const QDir& target, const QString& index)
{
    const auto stringsIn = [&index](const QDir& folder) {
        const QList<QByteArray> strings =
            readFile(folder.filePath(index), limits::textFileBytes).value_or("").split('"');
        return QSet<QByteArray>(strings.begin(), strings.end());
    };
    const QSet<QByteArray> withdrawn = stringsIn(target) - stringsIn(staged);
    QStringList names = filesIn(staged);
    std::ranges::partition(names, [&index](const QString& name) { return name != index; });
    for (const QString& name : std::as_const(names)) { // Before any is moved, so that the old folder stays whole.
        if (staysInUse(target.filePath(name))) {
            return failure(inUse(target.filePath(name)));
        }
    }
    for (const QString& name : std::as_const(names)) {
        target.mkpath(QFileInfo(name).path());
        if (auto moved = replace(staged.filePath(name), target.filePath(name)); !moved) {
            return moved;
        }
    }
    for (const QString& name : filesIn(target)) {
        static const QRegularExpression ourKinds(
            R"(\.(png|jpg)$|^files/.*\.js$|^(cut|back)(-\d+)?\.(svg|dxf)$|^solution\.pdf$)");
        // A pack also names its targets' files, which are the designer's.
        const bool isOurKind = name.contains(ourKinds) && (index != u"pack.json" || name.startsWith(u"images/"));
        if (isOurKind && withdrawn.contains(name.toUtf8())) {
            QFile::remove(target.filePath(name));
        }
    }
    return {};
}

constexpr auto stagingPrefix = ".puzzlewright-";

/// Held for as long as a save runs. It goes stale only once its process is gone.
class StagingLock : public QLockFile {
public:
    explicit StagingLock(const QString& staging)
        : QLockFile(staging + "/lock")
    {
        setStaleLockTime(0);
    }
};

/// Removes what killed saves have left.
void sweep(const QDir& folder)
{
    for (const QFileInfo& left :
         folder.entryInfoList({QString(stagingPrefix) + "??????"}, QDir::Dirs | QDir::Hidden | QDir::NoSymLinks)) {
        if (StagingLock lock(left.filePath()); lock.tryLock()) {
            lock.unlock(); // Windows cannot remove an open file.
            QDir(left.filePath()).removeRecursively();
        }
    }
}

} // namespace

Error cannotRead(const QFile& file)
{
    return {FileIo::tr("It cannot be read: %1.").arg(file.errorString()), file.fileName()};
}

Result<QByteArray> readFile(const QString& path, qint64 sizeLimit)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        return failure(cannotRead(file));
    }
    QByteArray content;
    // A pipe does not know its size.
    for (bool hasMore = file.size() <= sizeLimit; hasMore && content.size() <= sizeLimit;) {
        const QByteArray block = file.read(content.isEmpty() && file.size() > 0 ? file.size() : 1 << 16);
        content += block;
        hasMore = !block.isEmpty();
    }
    if (std::max<qint64>(file.size(), content.size()) > sizeLimit) {
        return failure(Error{FileIo::tr("The file is larger than the limit of %1 MiB.").arg(sizeLimit >> 20), path});
    }
    if (file.error() != QFile::NoError) {
        return failure(cannotRead(file));
    }
    return content;
}

Result<void> writeFile(const QString& path, const std::function<Result<void>(QIODevice&)>& write)
{
    WatchedSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly)) {
        return failure(cannotWrite(path, file.errorString()));
    }
    Result<void> written = write(file);
    if (const QString cause = file.flushAndReport(); !cause.isEmpty()) {
        return failure(cannotWrite(path, cause));
    }
    if (written && staysInUse(path)) {
        return failure(inUse(path));
    }
    if (written && !file.commit()) {
        return failure(cannotWrite(path, file.errorString()));
    }
    return written;
}

Result<void> writeFile(const QString& path, const QByteArray& content)
{
    return writeFile(path, [&content](QIODevice& out) {
        out.write(content);
        return Result<void>();
    });
}

Result<void> writeStagedFile(const QString& path, const QByteArray& content)
{
    QFile file(path);
    errno = 0;
    if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered) || file.write(content) != content.size()) {
        return failure(cannotWrite(path, errno == 0 ? file.errorString() : qt_error_string()));
    }
    return {};
}

Result<void> writeFolder(const QString& path, const QString& index,
                         const std::function<Result<void>(const QDir&)>& write)
{
    const QFileInfo place(QDir::cleanPath(QFileInfo(path).absoluteFilePath()));
    if (place.exists() && !place.isDir()) {
        return failure(cannotWrite(path, FileIo::tr("a file has the name that the folder should get")));
    }
    sweep(place.dir());
    sweep(place.filePath());
    // Within or beside the target, since only a move on the same disk is a single step.
    const QTemporaryDir staging((place.exists() ? place.filePath() : place.path()) + u'/' + stagingPrefix + "XXXXXX");
    if (!staging.isValid()) {
        return failure(cannotWrite(path, staging.errorString()));
    }
    StagingLock lock(staging.path());
    lock.tryLock();
    const QDir staged(staging.filePath("new"));
    QDir(staging.path()).mkdir("new");
    return write(staged).and_then([&]() -> Result<void> {
        for (const QString& name : filesIn(staged)) { // A scanner may be looking at what we have just written.
            if (staysInUse(staged.filePath(name))) {
                return failure(inUse(path));
            }
        }
        return place.exists() ? moveFiles(staged, QDir(place.filePath()), index)
                              : replace(staged.path(), place.filePath());
    });
}

} // namespace puzzlewright
