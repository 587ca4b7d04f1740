#include "core/formats/godot/tile_map.h"

#include <QRegularExpression>
#include <QtEndian>

#include <array>

namespace puzzlewright::godot {
namespace {

/// Its source, its column and row in the atlas, and its alternative.
using TileId = std::array<quint16, 4>;

class TileReader {
    Q_DECLARE_TR_FUNCTIONS(TileReader)

public:
    TileReader(const Node& node, Project& project, maps::MapSet& set)
        : m_node(node)
        , m_project(project)
        , m_set(set)
    {
    }

    Result<TileMap> read()
    {
        static const QRegularExpression dataKey(R"(^(layer_\d+/)?tile_(?:map_)?data$)");
        const Result<Resource> tileSet = m_project.resourceOf(m_node["tile_set"], m_set);
        if (!tileSet) {
            m_set.miss(tileSet.error());
        }
        m_tiles = tileSet.value_or(Resource());
        if (m_tiles["tile_shape"].text.toInt() != 0 || m_node["mode"].text.toInt() != 0) {
            return failure(Error{.message = tr("Only an orthogonal map can be a Sokoban level."), .line = m_node.line});
        }
        m_isOfGodot3 = m_node["tile_data"].text.startsWith(u"Pool");
        m_map.tileSize = m_isOfGodot3     ? pointOf(m_node["cell_size"].text, {64, 64})
                         : m_tiles.fields ? pointOf(m_tiles["tile_size"].text, {16, 16})
                                          : QPointF();
        for (const auto& [key, value] : m_node.properties) {
            const QRegularExpressionMatch match = dataKey.match(key);
            if (auto done = match.hasMatch() ? readLayer(match.captured(1), value.text) : Result<void>(); !done) {
                return failure(done.error());
            }
        }
        return std::move(m_map);
    }

private:
    Result<void> readLayer(const QString& prefix, const QString& data)
    {
        constexpr qsizetype cellSize = 12;
        const QString ownName = prefix.isEmpty() ? QString() : contentOf(m_node[prefix + "name"].text);
        const QString name = ownName.isEmpty() ? m_node.name : ownName;
        if (m_node[prefix + "enabled"].text == u"false") {
            m_set.warnOfHiddenLayer(name, m_node.line);
            return {};
        }
        // A TileMapLayer's bytes begin with their version.
        const bool hasVersion = data.contains(u"ByteArray");
        const QByteArray all = bytesOf(data);
        const QByteArray bytes = all.mid(hasVersion ? 2 : 0);
        if (bytes.size() % cellSize != 0 || (hasVersion && !bytes.isEmpty() && !all.startsWith(QByteArray(2, '\0')))) {
            return failure(Error{.message = tr("The tiles of “%1” are in a form that is not known.").arg(name),
                                 .line = m_node.line});
        }
        grids::Layer layer{name, {}};
        for (qsizetype at = 0; at < bytes.size(); at += cellSize) {
            std::array<qint16, 2> place{};
            TileId id{};
            qFromLittleEndian<qint16>(bytes.constData() + at, 2, place.data());
            qFromLittleEndian<quint16>(bytes.constData() + at + 4, 4, id.data());
            if (!m_symbols.contains(id)) {
                m_symbols[id] = m_isOfGodot3 ? symbolOfGodot3(id) : symbolOf(id);
            }
            layer.things.push_back({{place[0], place[1]}, m_symbols[id]});
            m_map.bounds = m_map.bounds.including(layer.things.back().cell);
        }
        m_map.layers.push_back(std::move(layer));
        return m_set.reserve(1 + bytes.size() / cellSize);
    }

    /// A number that stands for the same tile in each scene that has the same picture.
    QString numberFor(const QString& picture, const QString& spelling)
    {
        return m_set.numberFor((picture.isEmpty() ? m_node["tile_set"].path() : picture) + u'/' + spelling, spelling);
    }

    grids::Symbol symbolOf(const TileId& id)
    {
        constexpr quint16 flipsLeftRight = 1 << 12;
        const int alternative = id[3] % flipsLeftRight;
        const Resource source =
            m_project.resourceOf(m_tiles[QString("sources/%1").arg(id[0])], m_set).value_or(Resource());
        const QString tile = QString("%1:%2/%3/").arg(id[1]).arg(id[2]).arg(alternative);
        const QString picture = source["texture"].path();
        const QString spelling = QString("%1:%2:%3").arg(id[0]).arg(id[1]).arg(id[2]);
        maps::Description description{
            .number = numberFor(picture, alternative == 0 ? spelling : spelling + u':' + QString::number(alternative))};
        description.names << maps::baseNameOf(source[QString("scenes/%1/scene").arg(alternative)].path());
        if (source.fields) {
            for (auto field = source.fields->lower_bound(tile);
                 field != source.fields->end() && field->first.startsWith(tile); ++field) {
                note(description, field->first.sliced(tile.size()), contentOf(field->second));
            }
        }
        if (const QString terrain = source[tile + "terrain"].text; !terrain.isEmpty()) {
            const QString key =
                QString("terrain_set_%1/terrain_%2/name").arg(source[tile + "terrain_set"].text, terrain);
            description.family = key;
            description.hints << contentOf(m_tiles[key].text);
        }
        description.hints << contentOf(source["resource_name"].text) << maps::baseNameOf(picture);
        const auto has = [&](const char* key, int bit) {
            return (source[tile + key].text == u"true") != ((id[3] >> bit & 1) != 0);
        };
        return m_set.symbolFor(description, {has("transpose", 14), has("flip_h", 12), has("flip_v", 13)});
    }

    void note(maps::Description& description, const QString& key, const QString& value) const
    {
        if (key.startsWith(u"custom_data_")) {
            const QString name = "custom_data_layer_" + key.section(u'_', -1) + "/name";
            description.addProperty(contentOf(m_tiles[name].text), value);
        }
        description.isSolid = description.isSolid || (key.startsWith(u"physics_layer") && key.endsWith(u"/points"));
    }

    /// There, a tile has a number and a name, and all the looks of an autotile are one tile.
    grids::Symbol symbolOfGodot3(const TileId& id)
    {
        const QString tile = QString::number(id[0]) + u'/';
        const bool isAtlas = m_tiles[tile + "tile_mode"].text == u"2";
        const QString spelling =
            isAtlas ? QString("%1:%2:%3").arg(id[0]).arg(id[2]).arg(id[3]) : QString::number(id[0]);
        const maps::Description description{.number = numberFor(m_tiles[tile + "texture"].path(), spelling),
                                            .hints = {contentOf(m_tiles[tile + "name"].text)},
                                            .isSolid = !isAtlas && m_tiles[tile + "shapes"].text.contains(u'{')};
        return m_set.symbolFor(description, {(id[1] >> 15 & 1) != 0, (id[1] >> 13 & 1) != 0, (id[1] >> 14 & 1) != 0});
    }

    const Node& m_node;
    Project& m_project;
    maps::MapSet& m_set;
    Resource m_tiles;
    bool m_isOfGodot3 = false;
    std::map<TileId, grids::Symbol> m_symbols;
    TileMap m_map;
};

} // namespace

bool isTileMap(const Node& node)
{
    const auto layer = node.properties.lower_bound("layer_");
    return node.type.startsWith(u"TileMap") || node.properties.contains("tile_map_data") ||
           node.properties.contains("tile_data") ||
           (layer != node.properties.end() && layer->first.endsWith(u"/tile_data"));
}

Result<TileMap> tileMapOf(const Node& node, Project& project, maps::MapSet& set)
{
    return TileReader(node, project, set).read();
}

} // namespace puzzlewright::godot
