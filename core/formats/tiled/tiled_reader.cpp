#include "core/formats/common/xml.h"
#include "core/formats/grids/symbol_names.h"
#include "core/formats/maps/json_text.h"
#include "core/formats/tiled/layer_data.h"
#include "core/formats/tiled/tiled.h"
#include "core/formats/tiled/tiled_document.h"
#include "core/formats/tiled/tileset.h"

#include <QJsonArray>
#include <QRegularExpression>
#include <QTransform>

namespace puzzlewright {
namespace tiled {
namespace {

using maps::numberOf;
using maps::wholeOf;

/// What objects are made from: the fields that they lack, and the tilesets of its `gid`.
struct Template {
    QJsonObject object;
    std::optional<Tilesets> tilesets;
};

/// What the maps that are read together refer to, by path.
struct SharedFiles {
    QHash<QString, Tileset> tilesets;
    QHash<QString, Template> templates;
};

class MapReader {
    Q_DECLARE_TR_FUNCTIONS(MapReader)

public:
    MapReader(const QJsonObject& map, const Source& source, maps::MapSet& set, SharedFiles& files)
        : m_fields(map)
        , m_source(source)
        , m_set(set)
        , m_files(files)
        , m_tilesets(map, source, set, files.tilesets)
        , m_tileSize(std::max(1.0, numberOf(map["tilewidth"])), std::max(1.0, numberOf(map["tileheight"])))
    {
    }

    Result<void> read()
    {
        const QString infinite = maps::textOf(m_fields["infinite"]);
        m_isInfinite = infinite == u"1" || infinite == u"true";
        m_size = {0, 0, wholeOf(m_fields["width"]), wholeOf(m_fields["height"])};
        if (m_fields["orientation"].toString("orthogonal") != u"orthogonal" || (m_size.isEmpty() && !m_isInfinite)) {
            return failure(Error{tr("Only an orthogonal map can be a Sokoban level.")});
        }
        m_map.line = wholeOf(m_fields["line"]);
        for (const auto& [key, value] : propertiesOf(m_fields)) {
            maps::describe(m_map, key, value);
        }
        return readLayers(m_fields, {}).map([this] {
            m_map.area = m_isInfinite ? Rect() : m_map.area.isEmpty() ? m_size : m_map.area;
            m_set.add(std::move(m_map));
        });
    }

private:
    Result<void> readLayers(const QJsonObject& group, QPointF groupOffset)
    {
        const QJsonArray layers = group["layers"].toArray();
        for (const QJsonValue value : layers) {
            const QJsonObject layer = value.toObject();
            const QPointF offset = groupOffset + QPointF(numberOf(layer["offsetx"]), numberOf(layer["offsety"]));
            if (isHidden(layer)) {
                m_set.warnOfHiddenLayer(layer["name"].toString(), wholeOf(layer["line"]));
            } else if (auto done = layer.contains("layers") ? readLayers(layer, offset) : readLayer(layer, offset);
                       !done) {
                done.error().line = done.error().line > 0 ? done.error().line : wholeOf(layer["line"]);
                return done;
            }
        }
        return {};
    }

    Result<void> readLayer(const QJsonObject& layer, QPointF offset)
    {
        const QString kind = layer["class"].toString();
        m_map.layers.push_back({meaningNamed(kind) ? kind : layer["name"].toString(), {}});
        const Point shift = maps::cellAt(inCells().map(offset) + QPointF(0.5, 0.5));
        Result<void> done = m_set.reserve(1);
        if (layer.contains("chunks")) {
            m_isInfinite = true; // Lua does not say so.
            const QJsonArray chunks = layer["chunks"].toArray();
            for (const QJsonValue chunk : chunks) {
                const Rect block{wholeOf(chunk["x"]), wholeOf(chunk["y"]), wholeOf(chunk["width"]),
                                 wholeOf(chunk["height"])};
                done = done.and_then([&] { return readTiles(chunk["data"], layer, block.movedBy(shift)); });
            }
        } else if (layer.contains("data") && !m_isInfinite) {
            m_map.area = m_map.area.united(m_size.movedBy(shift));
            done = done.and_then([&] { return readTiles(layer["data"], layer, m_size.movedBy(shift)); });
        }
        const QJsonArray objects = layer["objects"].toArray();
        for (const QJsonValue object : objects) {
            done = done.and_then([&] { return readObject(object.toObject(), offset); });
        }
        return done;
    }

    Result<void> readTiles(const QJsonValue& data, const QJsonObject& layer, Rect block)
    {
        const Result<QList<quint32>> gids = tilesIn(data, layer, block);
        if (!gids) {
            return failure(gids.error());
        }
        auto next = gids->begin();
        for (const Point cell : block) {
            const quint32 gid = *next++;
            if (gid != 0 && !m_symbols.contains(gid)) {
                const Tile tile = m_tilesets.tileOf(gid);
                Result<maps::Description> description = descriptionOf({tile.fields});
                if (!description) {
                    return failure(description.error());
                }
                description->number = tile.number;
                m_symbols.insert(gid, m_set.symbolFor(*description, tile.pose));
            }
            if (gid != 0) {
                m_map.layers.back().things.push_back({cell, m_symbols[gid]});
            }
        }
        return m_set.reserve(gids->size() - gids->count(0) + gids->size() / 16);
    }

    Template templateNamed(const QString& name)
    {
        const QString path = Neighbours::pathOf(m_source, name);
        if (!m_files.templates.contains(path)) {
            const Result<Template> read = m_set.neighbours().open(m_source, name).and_then([&](const Source& file) {
                return documentIn(file)
                    .map([&](const QJsonObject& fields) {
                        return Template{fields["object"].toObject(fields["objects"][0].toObject()),
                                        Tilesets(fields, file, m_set, m_files.tilesets)};
                    })
                    .map_error([&](const Error& error) { return Neighbours::unusable(name, error); });
            });
            if (!read) {
                m_set.miss(read.error());
            }
            m_files.templates.insert(path, read.value_or(Template()));
        }
        return m_files.templates[path];
    }

    Result<void> readObject(const QJsonObject& own, QPointF offset)
    {
        const QString templateName = own["template"].toString();
        const Template base = templateName.isEmpty() ? Template() : templateNamed(templateName);
        QJsonObject object = base.object;
        for (auto field = own.begin(); field != own.end(); ++field) {
            object[field.key()] = field.value();
        }
        const int line = wholeOf(own["line"]);
        if (isHidden(object)) {
            m_set.warn(tr("Hidden objects were left out."), line);
            return {};
        }
        const quint32 gid = gidOf(object["gid"]);
        const Tilesets& tilesets = own.contains("gid") || !base.tilesets ? m_tilesets : *base.tilesets;
        Tile tile = gid == 0 ? Tile() : tilesets.tileOf(gid);
        Result<maps::Description> description = descriptionOf({own, base.object, tile.fields});
        if (!description) {
            return failure(description.error());
        }
        grids::Layer& layer = m_map.layers.back();
        description->hints << maps::baseNameOf(templateName);
        description->number = gid != 0 ? tile.number : templateName.isEmpty() ? layer.name : description->hints.last();
        const bool isNothing = gid == 0 && templateName.isEmpty() && description->names.isEmpty() &&
                               !description->stated && description->tellingName().isEmpty() && !description->isSolid &&
                               !meaningNamed(layer.name);
        if (isNothing || object.contains("text")) {
            m_set.warn(tr("Objects that are no box, target or start were left out."), line);
            return {};
        }
        tile.pose.degrees = numberOf(object["rotation"]);
        const QPointF place = offset + QPointF(numberOf(object["x"]), numberOf(object["y"]));
        const QTransform placing =
            QTransform::fromTranslate(place.x(), place.y()).rotate(tile.pose.degrees) * inCells();
        return m_set.place(layer, *description, tile.pose, placing.map(outlineOf(object, tile)));
    }

    /// About the point that it is placed by and turned about.
    [[nodiscard]] QPolygonF outlineOf(const QJsonObject& object, const Tile& tile) const
    {
        QPolygonF outline;
        const QJsonArray points = object["polygon"].toArray();
        for (const QJsonValue point : points) {
            outline << QPointF(numberOf(point["x"]), numberOf(point["y"]));
        }
        QSizeF size(numberOf(object["width"]), numberOf(object["height"]));
        size = size.isEmpty() && !tile.number.isEmpty() ? m_tileSize : size;
        const QPointF corner(-tile.anchor.x() * size.width(), -tile.anchor.y() * size.height());
        return outline.isEmpty() ? QPolygonF(QRectF(corner, size)) : outline;
    }

    [[nodiscard]] QTransform inCells() const
    {
        return QTransform::fromScale(1 / m_tileSize.width(), 1 / m_tileSize.height());
    }

    const QJsonObject m_fields;
    const Source& m_source;
    maps::MapSet& m_set;
    SharedFiles& m_files;
    Tilesets m_tilesets;
    QSizeF m_tileSize;
    Rect m_size;
    bool m_isInfinite = false;
    QHash<quint32, grids::Symbol> m_symbols;
    grids::Candidate m_map;
};

/// In JSON or Lua. A program that merely loads such maps has these names too, but not as keys with such values.
bool isMapInLiterals(const QString& text)
{
    static const QRegularExpression orientation(
        R"(\borientation"?\s*[:=]\s*"(orthogonal|isometric|staggered|hexagonal)\b)");
    static const QRegularExpression layers(R"(\blayers"?\s*[:=]\s*[\[{])");
    return text.contains(u"tilewidth") && text.contains(u"tilesets") && text.contains(orientation) &&
           text.contains(layers);
}

} // namespace
} // namespace tiled

bool isTiled(const Source& source)
{
    return hasXmlRoot(source, u"map ") || tiled::isMapInLiterals(source.text);
}

std::vector<Result<OpenedPack>> readTiled(std::span<const Source> sources)
{
    tiled::SharedFiles files;
    const auto find = [&files](const Source& source, maps::MapSet& set) {
        return tiled::documentIn(source).and_then(
            [&](const QJsonObject& map) { return tiled::MapReader(map, source, set, files).read(); });
    };
    return maps::MapSet(sources, find).levels();
}

} // namespace puzzlewright
