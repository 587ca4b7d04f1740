#include "core/formats/common/file_io.h"
#include "core/formats/common/xml.h"
#include "core/formats/pictures/tile_sheet.h"
#include "core/formats/tiled/tiled.h"
#include "core/formats/tiled/tileset.h"

#include <QCoreApplication>
#include <QDir>
#include <QMap>
#include <QXmlStreamWriter>

#include <map>

namespace puzzlewright {
namespace {

using tiled::featureProperty;

// Indexed by Sprite. Those beyond have their sprite's name. A tile's number in the map is its index plus one.
constexpr std::array tileClasses{"wall", "floor", "target", "wall", "box", "box-on-target", "start"};
constexpr int classicTileCount = tileClasses.size();

/// In the order of their ids. A plain level has the first two.
enum class Layer { Ground, Pieces, Features, Targets, Markers };
constexpr std::array layerNames{"Ground", "Pieces", "Features", "Targets", "Markers"};

/// A tile beyond the classic ones.
struct MechanicTile {
    Layer layer = Layer::Features;
    QMap<QString, QString> properties;
};

const std::map<Sprite, MechanicTile>& mechanicTiles()
{
    static const std::map<Sprite, MechanicTile> tiles = [] {
        std::map<Sprite, MechanicTile> all{
            {Sprite::TargetMark, {Layer::Targets}},
            {Sprite::Marker, {Layer::Markers, {{featureProperty, "marker"}, {"name", "marker"}}}},
            {Sprite::Ice, {Layer::Features, {{featureProperty, "ice"}}}},
            {Sprite::Hole, {Layer::Features, {{featureProperty, "hole"}}}},
            {Sprite::Exit, {Layer::Features, {{featureProperty, "exit"}}}}};
        for (const Direction towards : directions) {
            all[oneWaySprite(towards)].properties = {{featureProperty, "one-way"},
                                                     {"towards", QString::fromLatin1(nameOf(towards))}};
        }
        for (const Colour colour : allColours) {
            const auto add = [&](Sprite family, Layer layer, const char* feature) {
                all[inColour(family, colour)] = {
                    layer, {{featureProperty, feature}, {"colour", QString::fromLatin1(nameOf(colour))}}};
            };
            add(Sprite::Switch, Layer::Features, "switch");
            add(Sprite::Door, Layer::Features, "door");
            add(Sprite::DoorOpen, Layer::Features, "door");
            add(Sprite::Teleport, Layer::Features, "teleport");
            add(Sprite::ColouredTarget, Layer::Targets, "target-colour");
            add(Sprite::ColouredBox, Layer::Pieces, "box-colour");
            add(Sprite::ColouredBoxOnTarget, Layer::Pieces, "box-colour");
        }
        return all;
    }();
    return tiles;
}

Layer layerOf(Sprite sprite)
{
    const auto tile = mechanicTiles().find(sprite);
    return tile != mechanicTiles().end() ? tile->second.layer : sprite >= Sprite::Box ? Layer::Pieces : Layer::Ground;
}

int tileNumberOf(Sprite sprite)
{
    return static_cast<int>(sprite) + 1;
}

/// What all the maps of one export share.
struct MapTiles {
    TileSheet sheet;
    int count = 0;
    QString fileName; ///< Of the tileset. Without one, each map holds it.
};

using Attributes = std::initializer_list<std::pair<const char*, QVariant>>;

void writeAttributes(QXmlStreamWriter& xml, Attributes attributes)
{
    for (const auto& [name, value] : attributes) {
        xml.writeAttribute(name, xmlSafe(value.toString()));
    }
}

void start(QXmlStreamWriter& xml, const char* element, Attributes attributes)
{
    xml.writeStartElement(element);
    writeAttributes(xml, attributes);
}

void startDocument(QXmlStreamWriter& xml)
{
    xml.setAutoFormatting(true);
    xml.setAutoFormattingIndent(1);
    xml.writeStartDocument();
}

void writeProperty(QXmlStreamWriter& xml, const QString& name, const QString& value)
{
    start(xml, "property", {{"name", name}, {"value", value}});
    xml.writeEndElement();
}

/// The rest of a `tileset` element that has been begun.
void writeTiles(QXmlStreamWriter& xml, const MapTiles& tiles)
{
    const TileSheet& sheet = tiles.sheet;
    writeAttributes(xml, {{"name", "Sokoban"},
                          {"tilewidth", sheet.side()},
                          {"tileheight", sheet.side()},
                          {"tilecount", tiles.count},
                          {"columns", tiles.count}});
    start(xml, "image",
          {{"source", sheet.fileName()}, {"width", sheet.side() * tiles.count}, {"height", sheet.side()}});
    xml.writeEndElement();
    for (int tile = 0; tile < tiles.count; ++tile) {
        start(xml, "tile", {{"id", tile}, {"type", tile < classicTileCount ? tileClasses[tile] : spriteNames()[tile]}});
        const auto mechanic = mechanicTiles().find(static_cast<Sprite>(tile));
        if (mechanic != mechanicTiles().end() && !mechanic->second.properties.isEmpty()) {
            xml.writeStartElement("properties");
            for (const auto [name, value] : mechanic->second.properties.asKeyValueRange()) {
                writeProperty(xml, name, value);
            }
            xml.writeEndElement();
        }
        xml.writeEndElement();
    }
    xml.writeEndElement();
}

void writeLayer(QXmlStreamWriter& xml, const Board& board, Layer layer)
{
    const BoardSprites sprites(board);
    QString csv;
    for (const Point point : board.bounds()) {
        int number = 0;
        for (const Sprite sprite : sprites.at(point)) {
            number = layerOf(sprite) == layer ? tileNumberOf(sprite) : number;
        }
        csv +=
            (point.x == 0 ? "\n" : "") + QString::number(number) + (point == board.bounds().bottomRight() ? '\n' : ',');
    }
    start(xml, "layer",
          {{"id", static_cast<int>(layer) + 1},
           {"name", layerNames[static_cast<int>(layer)]},
           {"width", board.width()},
           {"height", board.height()}});
    start(xml, "data", {{"encoding", "csv"}});
    xml.writeCharacters(csv);
    xml.writeEndElement();
    xml.writeEndElement();
}

void writeMarkers(QXmlStreamWriter& xml, const Board& board, int side)
{
    constexpr int layer = static_cast<int>(Layer::Markers);
    start(xml, "objectgroup", {{"id", layer + 1}, {"name", layerNames[layer]}});
    int id = 0;
    for (const auto& [point, names] : board.markers()) {
        for (const std::string& name : names) {
            start(xml, "object",
                  {{"id", ++id},
                   {"name", QString::fromStdString(name)},
                   {"gid", tileNumberOf(Sprite::Marker)},
                   {"x", point.x * side},
                   {"y", (point.y + 1) * side}, // A tile object is placed by its bottom edge.
                   {"width", side},
                   {"height", side}});
            xml.writeEndElement();
        }
    }
    xml.writeEndElement();
}

int markerCount(const Board& board)
{
    int count = 0;
    for (const auto& [point, names] : board.markers()) {
        count += static_cast<int>(names.size());
    }
    return count;
}

Result<void> writeMap(const Level& level, const WriteJob& job, const MapTiles& tiles, QIODevice& out)
{
    const TileSheet& sheet = tiles.sheet;
    const bool hasAllLayers = tiles.count > classicTileCount;
    const Board& drawn = level.sokoban()->board;
    const Board board = drawn.bounds().isEmpty() ? Board(1, 1) : drawn;
    QXmlStreamWriter xml(&out);
    startDocument(xml);
    start(xml, "map",
          {{"version", "1.8"},
           {"orientation", "orthogonal"},
           {"renderorder", "right-down"},
           {"width", board.width()},
           {"height", board.height()},
           {"tilewidth", sheet.side()},
           {"tileheight", sheet.side()},
           {"infinite", 0},
           {"nextlayerid", hasAllLayers ? static_cast<int>(layerNames.size()) + 1 : 3},
           {"nextobjectid", markerCount(board) + 1}});
    xml.writeStartElement("properties");
    const QString& author = level.author.isEmpty() ? job.pack.details.author : level.author;
    for (const auto& [name, text] : {std::pair("title", level.title), {"author", author}, {"notes", level.notes}}) {
        writeProperty(xml, name, text);
    }
    if (board.hasSpareBoxes()) {
        start(xml, "property", {{"name", "spareBoxes"}, {"type", "bool"}, {"value", "true"}});
        xml.writeEndElement();
    }
    xml.writeEndElement();
    start(xml, "tileset", {{"firstgid", 1}});
    if (tiles.fileName.isEmpty()) {
        writeTiles(xml, tiles);
    } else {
        xml.writeAttribute("source", tiles.fileName);
        xml.writeEndElement();
    }
    writeLayer(xml, board, Layer::Ground);
    if (hasAllLayers) {
        writeLayer(xml, board, Layer::Features);
        writeLayer(xml, board, Layer::Targets);
    }
    writeLayer(xml, board, Layer::Pieces);
    if (hasAllLayers) {
        writeMarkers(xml, board, sheet.side());
    }
    xml.writeEndDocument();
    return {};
}

} // namespace

Result<void> writeTiled(const WriteJob& job, QIODevice& out)
{
    const QList<Level>& levels = job.pack.levels;
    const QFileInfo place(job.path);
    const MapTiles tiles{TileSheet(job), needsAllSprites(job.pack) ? spriteCount : classicTileCount,
                         levels.size() > 1 ? place.completeBaseName() + "-tiles.tsx" : QString()};
    Result<void> done = tiles.sheet.write(tiles.count);
    if (done && !tiles.fileName.isEmpty()) {
        done = writeFile(place.dir().filePath(tiles.fileName), [&tiles](QIODevice& file) {
            QXmlStreamWriter xml(&file);
            startDocument(xml);
            start(xml, "tileset", {{"version", "1.8"}});
            writeTiles(xml, tiles);
            xml.writeEndDocument();
            return Result<void>();
        });
    }
    for (int row = 1; done && row < levels.size(); ++row) {
        if (!job.monitor.proceed(row, static_cast<int>(levels.size()))) {
            return failure(cancelled());
        }
        const QString name = place.completeBaseName() + u'-' + QString::number(row + 1) + ".tmx";
        done = writeFile(place.dir().filePath(name),
                         [&](QIODevice& file) { return writeMap(levels[row], job, tiles, file); });
    }
    return done.and_then([&] { return writeMap(levels.front(), job, tiles, out); });
}

QStringList tiledRemarks(const WriteJob& job)
{
    QStringList sentences;
    if (!job.pack.details.title.isEmpty() || !job.pack.details.notes.isEmpty()) {
        sentences << QCoreApplication::translate("Tiled", "The pack's title and notes will be left out.");
    }
    if (job.pack.levels.size() > 1) {
        sentences << QCoreApplication::translate(
                         "Tiled", "Each level gets a map of its own, with -2 to -%1 added to the name. "
                                  "Files of those names will be replaced, and any with higher numbers will stay.")
                         .arg(job.pack.levels.size());
    }
    return sentences;
}

} // namespace puzzlewright
