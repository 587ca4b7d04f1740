#include "editor/recovery/recovery_slot.h"

#include "core/base/places.h"
#include "core/formats/common/file_io.h"
#include "core/formats/formats.h"
#include "core/formats/native/pack_file.h"
#include "core/formats/native/pack_json.h"
#include "core/pack/level.h"

#include <QCoreApplication>
#include <QSettings>

#include <algorithm>

namespace puzzlewright {
namespace {

constexpr auto originFile = "origin.ini";

QDir rootFolder()
{
    return userDataPath("Puzzlewright/puzzlewright/recovery");
}

} // namespace

std::shared_ptr<RecoverySlot> RecoverySlot::create()
{
    return std::make_shared<RecoverySlot>(rootFolder().filePath(QUuid::createUuid().toString(QUuid::Id128)));
}

QList<std::shared_ptr<RecoverySlot>> RecoverySlot::abandoned()
{
    QList<std::shared_ptr<RecoverySlot>> found;
    for (const QFileInfo& folder : rootFolder().entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        auto slot = std::make_shared<RecoverySlot>(folder.filePath());
        if (!slot->m_lock.tryLock()) {
            continue;
        }
        if (slot->storedAt().isValid()) {
            found << std::move(slot);
        } else {
            slot->discard(); // Killed during its very first copy.
        }
    }
    std::ranges::sort(found, std::greater(), &RecoverySlot::storedAt);
    return found;
}

RecoverySlot::RecoverySlot(const QString& folder)
    : m_folder(folder)
    , m_lock(folder + ".lock")
{
    m_lock.setStaleLockTime(0); // Stale only once its process is gone, however long that has run.
}

Result<void> RecoverySlot::store(const Pack& pack, const Origin& origin, const std::stop_token& stop)
{
    const std::scoped_lock guard(m_mutex);
    if (stop.stop_requested()) {
        return failure(cancelled());
    }
    // The lock comes before the folder, so that a starting editor never takes the folder for abandoned.
    if (!m_lock.isLocked() && !(rootFolder().mkpath(".") && m_lock.tryLock())) {
        return failure(Error{QCoreApplication::translate("RecoverySlot", "The folder cannot be written to."),
                             rootFolder().path()});
    }
    const QDir folder(packPath());
    folder.mkpath("images");
    storeOrigin(origin, pack.levels.size());
    // A photo's name follows from its content, so each is written once, however often the pack is.
    for (const Photo& photo : pack.photos()) {
        const QFileInfo file(folder, pictureFile(photo));
        if (const QByteArray content = pictureContent(photo); !content.isEmpty() && file.size() != content.size()) {
            folder.mkpath(file.path());
            if (auto written = writeFile(file.filePath(), content); !written) {
                return written;
            }
        }
    }
    return writeFile(folder.filePath(packIndexName), [&](QIODevice& out) { return writePackJson(pack, out, {stop}); });
}

void RecoverySlot::discard()
{
    const std::scoped_lock guard(m_mutex);
    m_folder.removeRecursively();
}

QString RecoverySlot::packPath() const
{
    return m_folder.filePath("pack");
}

void RecoverySlot::storeOrigin(const Origin& origin, qsizetype levelCount)
{
    QSettings file(m_folder.filePath(originFile), QSettings::IniFormat);
    file.setValue("path", origin.path);
    file.setValue("format", origin.format ? origin.format->name : QString());
    file.setValue("modified", origin.stamp.modified);
    file.setValue("size", origin.stamp.size);
    file.setValue("lostInReading", origin.lostInReading);
    file.setValue("levels", levelCount);
}

Origin RecoverySlot::origin() const
{
    const QSettings file(m_folder.filePath(originFile), QSettings::IniFormat);
    return {file.value("path").toString(),
            formatNamed(file.value("format").toString()),
            {file.value("modified").toDateTime(), file.value("size").toLongLong()},
            file.value("lostInReading").toStringList()};
}

int RecoverySlot::levelCount() const
{
    return QSettings(m_folder.filePath(originFile), QSettings::IniFormat).value("levels").toInt();
}

QDateTime RecoverySlot::storedAt() const
{
    return QFileInfo(QDir(packPath()).filePath(packIndexName)).lastModified();
}

} // namespace puzzlewright
