#include "core/formats/common/file_io.h"
#include "core/formats/common/xml.h"
#include "core/formats/pictures/tile_sheet.h"
#include "core/formats/tiled/tiled.h"

#include <QCoreApplication>
#include <QDir>
#include <QXmlStreamWriter>

namespace puzzlewright {
namespace {

// Indexed by Sprite. A tile's number in the map is its index plus one.
constexpr std::array tileClasses{"wall", "floor", "target", "wall", "box", "box-on-target", "start"};
constexpr int tileCount = tileClasses.size();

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

/// The rest of a `tileset` element that has been begun.
void writeTiles(QXmlStreamWriter& xml, const TileSheet& sheet)
{
    writeAttributes(xml, {{"name", "Sokoban"},
                          {"tilewidth", sheet.side()},
                          {"tileheight", sheet.side()},
                          {"tilecount", tileCount},
                          {"columns", tileCount}});
    start(xml, "image", {{"source", sheet.fileName()}, {"width", sheet.side() * tileCount}, {"height", sheet.side()}});
    xml.writeEndElement();
    for (int tile = 0; tile < tileCount; ++tile) {
        start(xml, "tile", {{"id", tile}, {"type", tileClasses[tile]}});
        xml.writeEndElement();
    }
    xml.writeEndElement();
}

void writeLayer(QXmlStreamWriter& xml, const Board& board, bool holdsPieces)
{
    QString csv;
    for (const Point point : board.bounds()) {
        int number = 0;
        for (const Sprite sprite : spritesOf(board.at(point), board.at(point + Direction::Down))) {
            number = (sprite >= Sprite::Box) == holdsPieces ? static_cast<int>(sprite) + 1 : number;
        }
        csv +=
            (point.x == 0 ? "\n" : "") + QString::number(number) + (point == board.bounds().bottomRight() ? '\n' : ',');
    }
    start(xml, "layer",
          {{"id", holdsPieces ? 2 : 1},
           {"name", holdsPieces ? "Pieces" : "Ground"},
           {"width", board.width()},
           {"height", board.height()}});
    start(xml, "data", {{"encoding", "csv"}});
    xml.writeCharacters(csv);
    xml.writeEndElement();
    xml.writeEndElement();
}

/// With no `tilesetName`, the map holds the tileset itself.
Result<void> writeMap(const Level& level, const WriteJob& job, const TileSheet& sheet, const QString& tilesetName,
                      QIODevice& out)
{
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
           {"nextlayerid", 3},
           {"nextobjectid", 1}});
    xml.writeStartElement("properties");
    const QString& author = level.author.isEmpty() ? job.pack.details.author : level.author;
    for (const auto& [name, text] : {std::pair("title", level.title), {"author", author}, {"notes", level.notes}}) {
        start(xml, "property", {{"name", name}, {"value", text}});
        xml.writeEndElement();
    }
    xml.writeEndElement();
    start(xml, "tileset", {{"firstgid", 1}});
    if (tilesetName.isEmpty()) {
        writeTiles(xml, sheet);
    } else {
        xml.writeAttribute("source", tilesetName);
        xml.writeEndElement();
    }
    writeLayer(xml, board, false);
    writeLayer(xml, board, true);
    xml.writeEndDocument();
    return {};
}

} // namespace

Result<void> writeTiled(const WriteJob& job, QIODevice& out)
{
    const QList<Level>& levels = job.pack.levels;
    const QFileInfo place(job.path);
    const TileSheet sheet(job);
    const QString tilesetName = levels.size() > 1 ? place.completeBaseName() + "-tiles.tsx" : QString();
    Result<void> done = sheet.write(tileCount);
    if (done && !tilesetName.isEmpty()) {
        done = writeFile(place.dir().filePath(tilesetName), [&sheet](QIODevice& file) {
            QXmlStreamWriter xml(&file);
            startDocument(xml);
            start(xml, "tileset", {{"version", "1.8"}});
            writeTiles(xml, sheet);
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
                         [&](QIODevice& file) { return writeMap(levels[row], job, sheet, tilesetName, file); });
    }
    return done.and_then([&] { return writeMap(levels.front(), job, sheet, tilesetName, out); });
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
