#include "core/formats/maps/ldtk.h"

#include "core/formats/maps/json_text.h"
#include "core/formats/maps/map_set.h"

#include <QDir>
#include <QJsonArray>

#include <algorithm>

namespace puzzlewright {
namespace ldtk {
namespace {

using maps::numberOf;
using maps::wholeOf;

QPointF pairOf(const QJsonValue& pair)
{
    return {numberOf(pair[0]), numberOf(pair[1])};
}

/// The objects of a list.
QList<QJsonObject> itemsOf(const QJsonValue& value)
{
    QList<QJsonObject> items;
    const QJsonArray list = value.toArray();
    for (const QJsonValue item : list) {
        items << item.toObject();
    }
    return items;
}

bool isIntGrid(const QJsonObject& layer)
{
    return layer["__type"] == "IntGrid";
}

bool isShown(const QJsonObject& layer)
{
    return layer["visible"].toBool(true);
}

/// The names that a project gives to its IntGrid values and its tiles.
class Definitions {
public:
    explicit Definitions(const QJsonObject& definitions)
    {
        for (const QJsonObject& layer : itemsOf(definitions["layers"])) {
            int place = 0; // Before 0.8, values were only counted.
            for (const QJsonObject& value : itemsOf(layer["intGridValues"])) {
                m_names[{layer["uid"].toInt(), value["value"].toInt(++place)}] << value["identifier"].toString();
            }
        }
        for (const QJsonObject& tileset : itemsOf(definitions["tilesets"])) {
            for (const QJsonObject& tag : itemsOf(tileset["enumTags"])) {
                const QJsonArray tiles = tag["tileIds"].toArray();
                for (const QJsonValue tile : tiles) {
                    m_names[{tileset["uid"].toInt(), tile.toInt()}] << tag["enumValueId"].toString();
                }
            }
            for (const QJsonObject& note : itemsOf(tileset["customData"])) {
                m_names[{tileset["uid"].toInt(), note["tileId"].toInt()}] << note["data"].toString();
            }
        }
    }

    /// `owner` is the uid of a layer or a tileset.
    [[nodiscard]] QStringList namesOf(int owner, int number) const { return m_names.value({owner, number}); }

private:
    QHash<std::pair<int, int>, QStringList> m_names;
};

class LevelReader {
public:
    LevelReader(const Definitions& definitions, maps::MapSet& set)
        : m_definitions(definitions)
        , m_set(set)
    {
    }

    Result<void> read(const QJsonObject& level)
    {
        QList<QJsonObject> layers = itemsOf(level["layerInstances"]);
        std::ranges::reverse(layers);
        // An auto-layer only draws what an IntGrid says.
        layers.removeIf([](const QJsonObject& layer) { return layer["__type"] == "AutoLayer"; });
        // A cell is one of the coarsest IntGrid, or of the coarsest layer if there is none.
        const auto coarseness = [](const QJsonObject& layer) { return std::pair(isIntGrid(layer), gridSizeOf(layer)); };
        m_cellSize = layers.isEmpty() ? 1 : gridSizeOf(*std::ranges::max_element(layers, {}, coarseness));
        const Point size =
            maps::cellAt(QPointF(numberOf(level["pxWid"]) - 1, numberOf(level["pxHei"]) - 1) / m_cellSize);
        m_map.area = {0, 0, size.x + 1, size.y + 1};
        for (const QJsonObject& field : itemsOf(level["fieldInstances"])) {
            maps::describe(m_map, field["__identifier"].toString(), maps::textOf(field["__value"]));
        }
        m_map.title = m_map.title.isEmpty() ? level["identifier"].toString().replace(u'_', u' ') : m_map.title;
        // Designers hide the one grid that has their walls, to see the art.
        const bool showsGrid =
            std::ranges::any_of(layers, [](const QJsonObject& l) { return isIntGrid(l) && isShown(l); });
        Result<void> done;
        for (const QJsonObject& layer : std::as_const(layers)) {
            if (isShown(layer) || (isIntGrid(layer) && !showsGrid)) {
                done = done.and_then([&] { return readLayer(layer); });
            } else {
                m_set.warnOfHiddenLayer(layer["__identifier"].toString());
            }
        }
        return done.map([this] { m_set.add(std::move(m_map)); });
    }

private:
    static double gridSizeOf(const QJsonObject& layer) { return std::max(1.0, numberOf(layer["__gridSize"])); }

    Result<void> readLayer(const QJsonObject& layer)
    {
        m_map.layers.push_back({layer["__identifier"].toString(), {}});
        m_offset = {numberOf(layer["__pxTotalOffsetX"]), numberOf(layer["__pxTotalOffsetY"])};
        m_gridSize = gridSizeOf(layer);
        m_symbols.clear();
        const int width = std::max(1, wholeOf(layer["__cWid"]));
        const auto addValue = [&](int index, int value) {
            const int row = index / width;
            return addSquare(QPointF(index % width, row) * m_gridSize, layer["layerDefUid"].toInt(), value, {});
        };
        Result<void> done;
        const QJsonArray values = layer["intGridCsv"].toArray();
        for (int index = 0; done && index < values.size(); ++index) {
            done = values[index].toInt() == 0 ? done : addValue(index, values[index].toInt());
        }
        for (const QJsonObject& value : itemsOf(values.isEmpty() ? layer["intGrid"] : QJsonValue())) {
            done = done.and_then([&] { return addValue(wholeOf(value["coordId"]), wholeOf(value["v"]) + 1); });
        }
        for (const QJsonObject& tile : itemsOf(layer["gridTiles"])) {
            done = done.and_then([&] {
                return addSquare(pairOf(tile["px"]), layer["__tilesetDefUid"].toInt(), tile["t"].toInt(),
                                 tile["f"].toInt());
            });
        }
        for (const QJsonObject& entity : itemsOf(layer["entityInstances"])) {
            done = done.and_then([&] { return addEntity(entity); });
        }
        return done;
    }

    /// A tile, or a cell of an IntGrid.
    Result<void> addSquare(QPointF corner, int owner, int number, int flips)
    {
        const QRectF square = inCells({corner, QSizeF(m_gridSize, m_gridSize)});
        const bool isOneCell = m_gridSize <= m_cellSize;
        if (!isOneCell || !m_symbols.contains({number, flips})) {
            const QString identity = QString("%1/%2").arg(owner).arg(number);
            const maps::Description description{.number = m_set.numberFor(identity, QString::number(number)),
                                                .names = m_definitions.namesOf(owner, number)};
            const maps::Pose pose{.isFlippedLeftRight = (flips & 1) != 0, .isFlippedTopBottom = (flips & 2) != 0};
            if (!isOneCell) {
                return m_set.place(m_map.layers.back(), description, pose, square);
            }
            m_symbols.insert({number, flips}, m_set.symbolFor(description, pose));
        }
        m_map.layers.back().things.push_back({maps::cellAt(square.center()), m_symbols[{number, flips}]});
        return m_set.reserve(1);
    }

    Result<void> addEntity(const QJsonObject& entity)
    {
        maps::Description description{.number = "entity", .names = {entity["__identifier"].toString()}};
        description.hints = entity["__tags"].toVariant().toStringList();
        for (const QJsonObject& field : itemsOf(entity["fieldInstances"])) {
            description.addProperty(field["__identifier"].toString(), maps::textOf(field["__value"]));
        }
        const QSizeF size(entity["width"].toDouble(m_gridSize), entity["height"].toDouble(m_gridSize));
        const QPointF pivot = pairOf(entity["__pivot"]);
        const QPointF corner = entity.contains("px")
                                   ? pairOf(entity["px"]) - QPointF(pivot.x() * size.width(), pivot.y() * size.height())
                                   : pairOf(entity["__grid"]) * m_gridSize;
        return m_set.place(m_map.layers.back(), description, {}, inCells({corner, size}));
    }

    [[nodiscard]] QRectF inCells(const QRectF& pixels) const
    {
        return {(pixels.topLeft() + m_offset) / m_cellSize, pixels.size() / m_cellSize};
    }

    const Definitions& m_definitions;
    maps::MapSet& m_set;
    grids::Candidate m_map;
    double m_cellSize = 1;
    // Of the layer that is being read.
    double m_gridSize = 1;
    QPointF m_offset;
    QHash<std::pair<int, int>, grids::Symbol> m_symbols;
};

Result<QJsonObject> neighbouringJson(const Source& source, const QString& name, maps::MapSet& set)
{
    return set.neighbours().open(source, name).and_then([&name](const Source& file) {
        return maps::jsonObjectIn(file.text).map_error(
            [&](const Error& error) { return Neighbours::unusable(name, error); });
    });
}

Result<void> readProject(const QJsonObject& project, const Source& source, maps::MapSet& set)
{
    const Definitions definitions(project["defs"].toObject());
    QList<QJsonObject> levels = itemsOf(project["levels"]);
    for (const QJsonObject& world : itemsOf(project["worlds"])) {
        levels += itemsOf(world["levels"]);
    }
    for (const QJsonObject& entry : std::as_const(levels)) {
        const QString file = entry["layerInstances"].isArray() ? QString() : entry["externalRelPath"].toString();
        const Result<QJsonObject> level = file.isEmpty() ? entry : neighbouringJson(source, file, set);
        if (!level) {
            set.add({.title = entry["identifier"].toString(), .fault = level.error().message});
        } else if (auto done = set.reserve(1).and_then([&] { return LevelReader(definitions, set).read(*level); });
                   !done) {
            return done;
        }
    }
    return {};
}

/// LDtk keeps the levels of `world.ldtk` in the folder `world` beside it.
QString projectNameFor(const Source& level)
{
    return "../" + QFileInfo(level.path).absoluteDir().dirName() + ".ldtk";
}

} // namespace
} // namespace ldtk

bool isLdtk(const Source& source)
{
    return QStringView(source.text).trimmed().startsWith(u'{') && source.text.contains(u"\"layerInstances\"") &&
           source.text.contains(u"\"pxWid\"");
}

std::vector<Result<OpenedPack>> readLdtk(std::span<const Source> sources)
{
    QSet<QString> paths;
    for (const Source& source : sources) {
        paths << QFileInfo(source.path).absoluteFilePath();
    }
    const auto find = [&paths](const Source& source, maps::MapSet& set) {
        const QString projectName = ldtk::projectNameFor(source);
        if (paths.contains(Neighbours::pathOf(source, projectName))) {
            return Result<void>();
        }
        return maps::jsonObjectIn(source.text).and_then([&](const QJsonObject& root) {
            if (!root.contains("layerInstances")) {
                return ldtk::readProject(root, source, set);
            }
            const Result<QJsonObject> project = ldtk::neighbouringJson(source, projectName, set);
            if (!project) {
                set.miss(project.error());
            }
            const ldtk::Definitions definitions(project ? project->value("defs").toObject() : QJsonObject());
            return ldtk::LevelReader(definitions, set).read(root);
        });
    };
    return maps::MapSet(sources, find).levels();
}

} // namespace puzzlewright
