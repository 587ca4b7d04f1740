#include "core/formats/tiled/tileset.h"

#include "core/formats/grids/symbol_names.h"
#include "core/formats/maps/json_text.h"
#include "core/formats/native/features_json.h"
#include "core/formats/tiled/tiled_document.h"

#include <QJsonArray>

namespace puzzlewright::tiled {
namespace {

QPointF anchorNamed(const QString& alignment)
{
    if (alignment.isEmpty() || alignment == u"unspecified") {
        return Tileset().anchor;
    }
    const auto between = [&alignment](QStringView low, QStringView high) {
        return alignment.contains(low) ? 0 : alignment.contains(high) ? 1 : 0.5;
    };
    return {between(u"left", u"right"), between(u"top", u"bottom")};
}

Tileset tilesetOf(const QJsonObject& fields, const QString& identity)
{
    Tileset tileset{.identity = identity, .anchor = anchorNamed(fields["objectalignment"].toString())};
    const QJsonArray tiles = fields["tiles"].toArray();
    for (const QJsonValue tile : tiles) {
        tileset.tiles.insert(gidOf(tile["id"]), tile.toObject());
    }
    // Before Tiled 1.2, JSON had these two tables.
    const QJsonObject byId = fields["tiles"].toObject();
    for (const QString& id : byId.keys()) {
        tileset.tiles.insert(id.toUInt(), byId[id].toObject());
    }
    const QJsonObject properties = fields["tileproperties"].toObject();
    for (const QString& id : properties.keys()) {
        tileset.tiles[id.toUInt()]["properties"] = properties[id];
    }
    if (fields.contains("image") && maps::wholeOf(fields["tilecount"]) == 1) {
        tileset.tiles[0]["image"] = fields["image"];
    }
    return tileset;
}

/// `feature` is as in `pack.json`.
Result<Meaning> meaningOf(QJsonObject feature, const maps::Description& description)
{
    feature["cell"] = QJsonArray{0, 0};
    return withFeatures(Board(1, 1), {feature}).map([&](const Board& board) {
        Meaning meaning = board.layersAt({0, 0});
        // A marker's name may well be "goal", and means nothing.
        meaning.cell = meaning.markers.empty() ? cellNamed(description.tellingName()).value_or(Cell::Void) : Cell::Void;
        return meaning;
    });
}

} // namespace

Tilesets::Tilesets(const QJsonObject& owner, const Source& source, maps::MapSet& set, QHash<QString, Tileset>& files)
    : m_set(&set)
{
    const QJsonArray entries = owner.contains("tileset") ? QJsonArray{owner["tileset"]} : owner["tilesets"].toArray();
    for (const QJsonValue entry : entries) {
        Tileset& tileset = m_sets[gidOf(entry["firstgid"])];
        // Lua names the file, and may have its content too.
        const QString name =
            entry["source"].toString(entry["tilewidth"].isUndefined() ? entry["filename"].toString() : "");
        if (name.isEmpty()) {
            tileset = tilesetOf(entry.toObject(),
                                entry["name"].toString() + u'/' + maps::baseNameOf(entry["image"].toString()));
            continue;
        }
        const QString path = Neighbours::pathOf(source, name);
        if (!files.contains(path)) {
            const Result<QJsonObject> fields = set.neighbours().open(source, name).and_then([&](const Source& file) {
                return documentIn(file).map_error(
                    [&](const Error& error) { return Neighbours::unusable(name, error); });
            });
            if (!fields) {
                set.miss(fields.error());
            }
            files.insert(path, tilesetOf(fields.value_or(QJsonObject()), path));
        }
        tileset = files[path];
    }
}

Tile Tilesets::tileOf(quint32 gid) const
{
    const quint32 number = gid & 0x0fffffff;
    const auto next = m_sets.upper_bound(number);
    const auto& [first, tileset] = next == m_sets.begin() ? std::pair<const quint32, Tileset>() : *std::prev(next);
    const QJsonObject fields = tileset.tiles.value(number - first);
    const QString identity = tileset.identity + u'/' + QString::number(number - first);
    return {m_set->numberFor(identity, QString::number(number)),
            fields,
            tileset.anchor,
            {.isTransposed = (gid >> 29 & 1) != 0,
             .isFlippedLeftRight = (gid >> 31 & 1) != 0,
             .isFlippedTopBottom = (gid >> 30 & 1) != 0}};
}

Result<maps::Description> descriptionOf(const QList<QJsonObject>& parts)
{
    maps::Description description;
    QJsonObject feature;
    QSet<QString> given;
    for (const QJsonObject& part : parts) {
        const QString name = part["name"].toString();
        // Tiled 1.9 alone says "class".
        description.names << part["type"].toString() << part["class"].toString() << maps::withoutCount(name);
        if (!name.isEmpty() && !feature.contains("name")) {
            feature["name"] = name;
        }
        for (const auto& [key, value] : propertiesOf(part)) {
            if (given.contains(key)) {
                continue;
            }
            given << key;
            description.addProperty(key, value);
            if (key == featureProperty || key == u"colour" || key == u"towards" ||
                (key == u"name" && !feature.contains(key))) {
                feature[key == featureProperty ? "is" : key] = value;
            }
        }
        description.hints << maps::baseNameOf(part["image"].toString());
        // A tile's collision shapes, as each notation has them.
        description.isSolid = description.isSolid || part.contains("layers") || part.contains("objectgroup") ||
                              part.contains("objectGroup");
    }
    description.names.removeAll(QString());
    if (!feature.contains("is")) {
        return description;
    }
    return meaningOf(feature, description).map([&description](const Meaning& meaning) {
        description.stated = meaning;
        return description;
    });
}

} // namespace puzzlewright::tiled
