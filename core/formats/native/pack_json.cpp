#include "core/formats/native/pack_json.h"

#include "core/base/limits.h"
#include "core/formats/common/source.h"
#include "core/formats/native/gift_json.h"
#include "core/formats/native/look_json.h"
#include "core/formats/native/pack_version.h"
#include "core/formats/native/puzzle_json.h"
#include "core/formats/native/sokoban_json.h"
#include "core/formats/native/target_json.h"
#include "core/render/skin.h"

#include <QCoreApplication>
#include <QHash>
#include <QIODevice>
#include <QJsonArray>
#include <QJsonDocument>

#include <array>

namespace puzzlewright {
namespace {

struct PackJson {
    Q_DECLARE_TR_FUNCTIONS(PackJson)
};

QJsonObject objectOf(const Level& level)
{
    QJsonObject object = puzzleFields(level);
    object["id"] = level.id.toString(QUuid::WithoutBraces);
    putText(object, "title", level.title);
    putText(object, "author", level.author);
    putText(object, "notes", level.notes);
    putUnreservedField(object, "tags", QJsonArray::fromStringList(level.tags));
    putUnreservedField(object, "designNotes", level.designNotes);
    putSnapshots(object, level.snapshots);
    putGift(object, level);
    return object;
}

QSet<QString> photoPathsIn(const QJsonArray& levels)
{
    const QStringList withPictures = kindNames(&KindTraits::isCut);
    QSet<QString> paths;
    for (const auto& level : levels) {
        const QJsonObject fields = level.toObject();
        // On a kind that has no picture, it would be another program's field.
        if (const QJsonValue path = fields[u"photo"];
            path.isString() && withPictures.contains(fields[u"kind"].toString())) {
            paths.insert(path.toString());
        }
    }
    return paths;
}

bool areTexts(const QJsonValue& value)
{
    const QJsonArray list = value.toArray();
    return value.isArray() &&
           std::all_of(list.begin(), list.end(), [](const QJsonValue& each) { return each.isString(); });
}

Result<void> addLevel(const QJsonValue& value, const PhotoLookup& photoAt, PackCollector& collector)
{
    FieldTaker fields(value.toObject());
    Level level{QUuid::fromString(fields.text("id")), fields.text("title"), fields.text("author"),
                fields.text("notes")};
    Result<Puzzle> puzzle = takePuzzle(fields, photoAt, collector);
    Result<QList<Snapshot>> snapshots =
        puzzle && traitsOf(*puzzle).hasSnapshots ? takeSnapshots(fields, collector) : QList<Snapshot>();
    if (puzzle) {
        level.puzzle = *puzzle;
        takeGift(fields, level);
    }
    if (fields.error || !puzzle || !snapshots) {
        Error error = fields.error ? *fields.error : puzzle ? snapshots.error() : puzzle.error();
        error.level = collector.levelCount() + 1;
        return failure(error);
    }
    level.snapshots = std::move(*snapshots);
    level.tags = fields.takeIf("tags", areTexts).toVariant().toStringList();
    level.designNotes = fields.takeIf("designNotes", &QJsonValue::isString).toString();
    if (const Picture* picture = pictureOf(level.puzzle); picture && picture->photo.isLost()) {
        collector.warn(PackJson::tr("Level %1 needs its photo. %2")
                           .arg(collector.levelCount() + 1)
                           .arg(picture->photo.loss().reason));
    }
    level.unknownFields = fields.rest.isEmpty() ? QJsonObject() : fields.rest;
    return collector.add(std::move(level));
}

constexpr std::array helpFields{std::pair("hints", &PlayerHelp::hints), std::pair("solutions", &PlayerHelp::solutions),
                                std::pair("lostWarning", &PlayerHelp::lostWarning)};

/// One flag where all agree, as every release reads it.
QJsonValue helpValue(const PlayerHelp& help)
{
    QJsonObject each;
    for (const auto& [name, field] : helpFields) {
        each[name] = help.*field;
    }
    return help == PlayerHelp::all(help.hints) ? QJsonValue(help.hints) : each;
}

PlayerHelp takeHelp(FieldTaker& root)
{
    const QJsonObject each = root.takeIf("hints", &QJsonValue::isObject).toObject();
    PlayerHelp help = PlayerHelp::all(root.take("hints", QJsonValue::Bool).toBool(true));
    for (const auto& [name, field] : helpFields) {
        help.*field = root.expect(name, each[name], QJsonValue::Bool).toBool(help.*field);
    }
    return help;
}

} // namespace

Result<void> writePackJson(const Pack& pack, QIODevice& out, const Monitor& monitor)
{
    QJsonArray levels;
    for (const Level& level : pack.levels) {
        if (!monitor.proceed(static_cast<int>(levels.size()), static_cast<int>(pack.levels.size()))) {
            return failure(cancelled());
        }
        levels.append(objectOf(level));
    }
    QJsonObject root = pack.details.unknownFields;
    putVersion(root, pack);
    putText(root, "title", pack.details.title);
    putText(root, "author", pack.details.author);
    putText(root, "notes", pack.details.notes);
    putUnreservedField(root, "designNotes", pack.details.designNotes);
    putLook(root, pack.details.look);
    putTargets(root, pack.details.targets);
    root["hints"] = helpValue(pack.details.help);
    if (pack.details.tiles != Photo()) {
        root["tileSet"] = pictureFile(pack.details.tiles);
    }
    root["levels"] = levels;
    const QByteArray json = QJsonDocument(root).toJson();
    if (json.size() > limits::textFileBytes || levels.size() > limits::levelsInPack) {
        return failure(Error{PackJson::tr("The pack could not be opened again: it is past the limit of %L1 levels or "
                                          "%2 MiB of text. Split it into several.")
                                 .arg(limits::levelsInPack)
                                 .arg(limits::textFileBytes >> 20)});
    }
    out.write(json);
    return {};
}

Result<OpenedPack> readPackJson(const QByteArray& json, const PhotoReader& readPhotos, const Source& source)
{
    const Result<QJsonObject> object = objectIn(json);
    if (!object) {
        return failure(object.error());
    }
    FieldTaker root(*object);
    if (const Result<void> readable = takeVersion(root); !readable) {
        return failure(readable.error());
    }
    const QJsonArray levels = root.take("levels", QJsonValue::Array).toArray();
    // Any other value is that of another program's field.
    const QString tilesPath =
        root.rest.value("tileSet").toString().startsWith(u"images/") ? root.text("tileSet") : QString();
    const QString designNotes = root.takeIf("designNotes", &QJsonValue::isString).toString();
    const QJsonObject lookFields = takeLookFields(root);
    const QList<Target> targets = takeTargets(root);
    PackCollector collector(source);
    collector.details() = {root.text("title"), root.text("author"), root.text("notes"), takeHelp(root), root.rest, {},
                           designNotes};
    if (root.error) {
        return failure(*root.error);
    }
    const Photos photos = readPhotos(photoPathsIn(levels) + photoPathsInLook(lookFields) +
                                     (tilesPath.isEmpty() ? QSet<QString>() : QSet{tilesPath}));
    const PhotoLookup photoAt = [&photos](const QString& path) { return photos.value(path, failure(cancelled())); };
    if (!tilesPath.isEmpty()) {
        const Result<Photo> tiles = photoAt(tilesPath);
        if (!tiles) {
            return failure(tiles.error());
        }
        collector.details().tiles = *tiles;
        if (const std::optional<Error> problem =
                tiles->isLost() ? Error{tiles->loss().reason} : tileSetProblem(tiles->size())) {
            collector.warn(PackJson::tr("The pack's tile set cannot be used. %1").arg(problem->message));
        }
    }
    const Result<PackLook> look = lookFrom(lookFields, photoAt, collector);
    if (!look) {
        return failure(look.error());
    }
    collector.details().look = *look;
    collector.details().targets = targets;
    for (const auto& level : levels) {
        if (const auto added = addLevel(level, photoAt, collector); !added) {
            return failure(added.error());
        }
    }
    return collector.finish(true);
}

} // namespace puzzlewright
