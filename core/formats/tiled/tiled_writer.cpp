#include "core/formats/common/file_io.h"
#include "core/formats/common/xml.h"
#include "core/formats/tiled/tiled.h"
#include "core/render/skin.h"

#include <QDir>
#include <QPainter>
#include <QXmlStreamWriter>

namespace puzzlewright {
namespace {

constexpr int tileSide = 64;
// Indexed by Sprite. A tile's number in the map is its index plus one.
constexpr std::array tileClasses{"wall", "floor", "target", "wall", "box", "box-on-target", "start"};
constexpr int tileCount = tileClasses.size();

Result<void> writeTilePicture(QIODevice& out)
{
    QImage sheet(tileSide * tileCount, tileSide, QImage::Format_ARGB32_Premultiplied);
    sheet.fill(Qt::transparent);
    QPainter painter(&sheet);
    for (int tile = 0; tile < tileCount; ++tile) {
        painter.drawImage(tile * tileSide, 0, spriteImage(Skin::Warehouse, static_cast<Sprite>(tile), tileSide));
    }
    painter.end();
    return sheet.save(&out, "png") ? Result<void>() : failure(Error{out.errorString()});
}

void start(QXmlStreamWriter& xml, const char* element,
           std::initializer_list<std::pair<const char*, QVariant>> attributes)
{
    xml.writeStartElement(element);
    for (const auto& [name, value] : attributes) {
        xml.writeAttribute(name, xmlSafe(value.toString()));
    }
}

void writeTileset(QXmlStreamWriter& xml, const QString& pictureName)
{
    start(xml, "tileset",
          {{"firstgid", 1},
           {"name", "Sokoban"},
           {"tilewidth", tileSide},
           {"tileheight", tileSide},
           {"tilecount", tileCount},
           {"columns", tileCount}});
    start(xml, "image", {{"source", pictureName}, {"width", tileSide * tileCount}, {"height", tileSide}});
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

} // namespace

Result<void> writeTiled(const WriteJob& job, QIODevice& out)
{
    const Level& level = job.pack.levels.front();
    const Board& drawn = level.sokoban()->board;
    const Board board = drawn.bounds().isEmpty() ? Board(1, 1) : drawn;
    const QFileInfo place(job.path);
    const QString pictureName = place.completeBaseName() + "-tiles.png";

    QXmlStreamWriter xml(&out);
    xml.setAutoFormatting(true);
    xml.setAutoFormattingIndent(1);
    xml.writeStartDocument();
    start(xml, "map",
          {{"version", "1.8"},
           {"orientation", "orthogonal"},
           {"renderorder", "right-down"},
           {"width", board.width()},
           {"height", board.height()},
           {"tilewidth", tileSide},
           {"tileheight", tileSide},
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
    writeTileset(xml, pictureName);
    writeLayer(xml, board, false);
    writeLayer(xml, board, true);
    xml.writeEndDocument();
    return writeFile(place.dir().filePath(pictureName), writeTilePicture);
}

} // namespace puzzlewright
