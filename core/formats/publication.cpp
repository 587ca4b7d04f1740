#include "core/formats/publication.h"

#include "core/base/places.h"
#include "core/base/version.h"
#include "core/formats/common/archive.h"
#include "core/formats/gate.h"
#include "core/formats/native/pack_file.h"
#include "core/formats/native/pack_json.h"
#include "core/pack/public_part.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QJsonDocument>
#include <QSet>
#include <QSettings>

#include <algorithm>

namespace puzzlewright {
namespace {

struct Publishing {
    Q_DECLARE_TR_FUNCTIONS(Publishing)
};

/// With the links resolved, as far as the path exists.
QString realPath(const QString& path)
{
    QFileInfo known(QDir::cleanPath(QFileInfo(path).absoluteFilePath()));
    QString rest;
    while (!known.exists() && !known.fileName().isEmpty()) {
        rest.prepend(u'/' + known.fileName());
        known.setFile(known.path());
    }
    return QDir::cleanPath((known.exists() ? known.canonicalFilePath() : known.filePath()) + rest);
}

/// To `QFileInfo`, a file that is not there yet equals a pipe, and any other that is not there.
bool isSameFile(const QFileInfo& real, const QFileInfo& other)
{
    return real.exists() ? real == other : real.filePath() == realPath(other.filePath());
}

QSettings publishingLog()
{
    return {userDataPath("puzzlewright/published.ini"), QSettings::IniFormat};
}

QString writtenKey(const QString& path)
{
    return "written/" + keyOf(realPath(path).toUtf8());
}

/// Among the things that the format writes at `path`, or beside it.
bool hasLinks(const Format& format, const QString& path)
{
    const QFileInfo place(path);
    const QFileInfoList beside = (format.writeFolder ? QDir(path) : place.dir())
                                     .entryInfoList(QDir::AllEntries | QDir::System | QDir::NoDotAndDotDot);
    return place.isSymLink() || std::ranges::any_of(beside, [&](const QFileInfo& each) {
               return each.isSymLink() &&
                      (format.writeFolder || each.fileName().startsWith(place.completeBaseName() + u'-'));
           });
}

} // namespace

QDir folderOfPack(const QString& packPath)
{
    const QFileInfo place(packPath);
    return packPath.isEmpty() ? QDir::home() : place.isDir() ? QDir(place.absoluteFilePath()) : place.absoluteDir();
}

QString placeOf(const Target& target, const QString& packPath)
{
    return QDir::cleanPath(folderOfPack(packPath).absoluteFilePath(target.path));
}

QString targetPathFor(const QString& place, const QString& packPath)
{
    const QString within = folderOfPack(packPath).relativeFilePath(place);
    return packPath.isEmpty() || pointsOutside(within) ? place : within;
}

bool wouldReplace(const QString& path, const QString& source)
{
    if (source.isEmpty()) {
        return false;
    }
    const QFileInfo place(realPath(path));
    if (const QFileInfo file(source); !file.isDir() && file.fileName() != packIndexName) {
        return isSameFile(place, file);
    }
    const QDir folder(realPath(folderOfPack(source).path()));
    return isSameFile(place, QFileInfo(folder.path())) || isSameFile(place, QFileInfo(folder, packIndexName)) ||
           folder.relativeFilePath(place.filePath()).section(u'/', 0, 0) == u"images";
}

Result<void> checkPlaceToPublish(const QString& path, const QString& packPath)
{
    if (wouldReplace(path, packPath)) {
        return failure(Error{Publishing::tr("That is the file that you are working on. Choose another name.")});
    }
    const QFileInfo place(realPath(path));
    if (formatForPath(place.filePath()) == formatNamed("pack") || place.fileName() == packIndexName) {
        return failure(Error{Publishing::tr("That is the name of a working pack, which publishing never replaces.")});
    }
    return {};
}

Result<Publication> Publication::of(const Target& target, const Pack& pack, const QString& packPath)
{
    Publication made;
    made.m_format = formatNamed(target.format);
    if (!made.m_format || made.m_format->uses.isEmpty()) {
        return failure(Error{
            Publishing::tr("“%1” is not a format that this Puzzlewright can publish.").arg(target.format.left(40))});
    }
    if (target.path.trimmed().isEmpty()) {
        return failure(Error{Publishing::tr("Choose where it should go.")});
    }
    made.m_path = placeOf(target, packPath);
    if (const Result<void> place = checkPlaceToPublish(made.m_path, packPath); !place) {
        return failure(place.error());
    }
    const QSet<QUuid> chosen(target.levels.begin(), target.levels.end());
    made.m_pack = pack;
    made.m_pack.levels.removeIf(
        [&chosen](const Level& level) { return !chosen.isEmpty() && !chosen.contains(level.id); });
    if (made.m_pack.levels.isEmpty()) {
        return failure(Error{Publishing::tr("Its levels are no longer in the pack.")});
    }
    made.m_packPath = packPath;
    made.m_targetId = target.id;
    return OptionValues::fromJson(target.options, made.m_format->options).map([&made](const OptionValues& options) {
        made.m_options = options;
        return made;
    });
}

bool Publication::needsPermission() const
{
    const QString within = QDir(realPath(folderOfPack(m_packPath).path())).relativeFilePath(realPath(m_path));
    const bool isOfItsType =
        m_format->writeFolder || m_format->extensions.contains(QFileInfo(m_path).suffix().toLower());
    const bool isHidden = (within.startsWith(u'.') && within != u".") || within.contains(u"/.");
    const bool isHarmless =
        !m_packPath.isEmpty() && !pointsOutside(within) && !isHidden && isOfItsType && !hasLinks(*m_format, m_path);
    return !isHarmless && !publishingLog().contains(permissionKey());
}

bool Publication::replacesOtherWork() const
{
    const QFileInfo place(m_path);
    const bool isTaken = m_format->writeFolder ? place.isDir() && !QDir(m_path).isEmpty() : place.isFile();
    const QSettings log = publishingLog();
    return isTaken && !log.contains(writtenKey(m_path)) && !log.contains(permissionKey());
}

void Publication::permit() const
{
    publishingLog().setValue(permissionKey(), true);
}

QString Publication::permissionKey() const
{
    const QString whose = m_targetId.isNull() ? realPath(m_packPath) : m_targetId.toString();
    return "permitted/" + keyOf((whose + u'\n' + realPath(m_path)).toUtf8());
}

/// Of what went in, and of the file that came out.
QByteArray Publication::fingerprint() const
{
    Pack shown =
        withoutDesignWork(chosenPart(*m_format, m_pack, {})); // Solutions that are left out still give the par.
    for (Level& level : shown.levels) {
        level.tags = m_format->holds & Format::Tags ? level.tags : QStringList();
    }
    QBuffer content;
    content.open(QIODevice::WriteOnly);
    std::ignore = writePackJson(shown, content, {}); // A pack past the limits is refused when it is written.
    const QFileInfo file(m_format->writeFolder ? QDir(m_path).filePath(m_format->folderIndex) : m_path);
    QJsonObject facts{{"format", m_format->name},
                      {"version", version()},
                      {"size", file.size()},
                      {"time", file.lastModified().toMSecsSinceEpoch()}};
    for (const Option* option : m_format->options) {
        facts[QString("--") + option->name] = m_options.valueOf(*option);
    }
    return keyOf(content.data() + QJsonDocument(facts).toJson());
}

bool Publication::isStale() const
{
    return publishingLog().value(writtenKey(m_path)).toString() != fingerprint();
}

Result<void> Publication::write(const Monitor& monitor) const
{
    QDir().mkpath(QFileInfo(m_path).path());
    return writePack(*m_format, m_pack, m_path, {m_options, monitor}).map([this] {
        publishingLog().setValue(writtenKey(m_path), QString(fingerprint()));
    });
}

} // namespace puzzlewright
