#include "core/formats/tiled/tileset.h"

#include "core/base/limits.h"
#include "core/formats/common/file_io.h"
#include "core/formats/common/xml.h"
#include "core/formats/grids/symbol_names.h"

#include <QDir>

namespace puzzlewright::tiled {
namespace {

struct Tileset {
    Q_DECLARE_TR_FUNCTIONS(Tileset)
};

std::optional<Cell> cellOfProperty(const QXmlStreamAttributes& property)
{
    const QStringView value = property.value("value");
    return cellNamed(value == u"true" || value == u"1" ? property.value("name") : value);
}

void noteFeatureField(const QXmlStreamAttributes& property, QJsonObject& feature)
{
    const QString name = property.value("name").toString();
    if (name == featureProperty || name == u"colour" || name == u"towards" || name == u"name") {
        feature[name == featureProperty ? "is" : name] = property.value("value").toString();
    }
}

constexpr QPointF usualAnchor(0, 1);

QPointF anchorNamed(QStringView alignment)
{
    if (alignment.isEmpty() || alignment == u"unspecified") {
        return usualAnchor;
    }
    const auto between = [alignment](QStringView low, QStringView high) {
        return alignment.contains(low) ? 0 : alignment.contains(high) ? 1 : 0.5;
    };
    return {between(u"left", u"right"), between(u"top", u"bottom")};
}

void readTiles(QXmlStreamReader& xml, quint32 first, Tilesets& tilesets)
{
    tilesets.anchors[first] = anchorNamed(xml.attributes().value("objectalignment"));
    while (xml.readNextStartElement()) {
        const quint32 number = first + xml.attributes().value("id").toUInt();
        if (xml.name() != u"tile") {
            xml.skipCurrentElement();
        } else if (const Description tile = readDescription(xml); tile.feature.contains(u"is")) {
            tilesets.cells.insert(number, tile.cell.value_or(Cell::Void));
            tilesets.features.insert(number, tile.feature);
        } else if (tile.cell) {
            tilesets.cells.insert(number, *tile.cell);
        }
    }
}

} // namespace

QPointF Tilesets::anchorOf(quint32 tile) const
{
    const auto next = anchors.upper_bound(tile);
    return next == anchors.begin() ? usualAnchor : std::prev(next)->second;
}

Description readDescription(QXmlStreamReader& xml)
{
    QJsonObject feature;
    std::optional<Cell> cell;
    const auto consider = [&cell](std::optional<Cell> said) { cell = cell ? cell : said; };
    for (const char* attribute : {"type", "class", "name"}) { // Tiled 1.9 alone says "class".
        consider(cellNamed(xml.attributes().value(attribute)));
    }
    for (int depth = 1; depth > 0 && !xml.atEnd();) {
        xml.readNext();
        depth += xml.isStartElement() ? 1 : xml.isEndElement() ? -1 : 0;
        if (xml.isStartElement() && xml.name() == u"property") {
            consider(cellOfProperty(xml.attributes()));
            noteFeatureField(xml.attributes(), feature);
        } else if (xml.isStartElement() && xml.name() == u"image") {
            consider(cellNamed(QFileInfo(xml.attributes().value("source").toString()).completeBaseName()));
        }
    }
    return {cell, feature};
}

Result<void> readTileset(QXmlStreamReader& xml, const Source& map, Tilesets& tilesets)
{
    const quint32 first = xml.attributes().value("firstgid").toUInt();
    const QString name = xml.attributes().value("source").toString();
    readTiles(xml, first, tilesets);
    if (name.isEmpty()) {
        return {};
    }
    const QFileInfo place(QFileInfo(map.path).dir(), name);
    if (map.path.isEmpty() || !place.isFile()) {
        return failure(Error{Tileset::tr("The tileset “%1” was not found beside the map.").arg(name)});
    }
    return readFile(place.filePath(), limits::textFileBytes)
        .and_then([&](const QByteArray& bytes) {
            return readXml({.bytes = bytes, .text = QString::fromUtf8(bytes)}, [&](QXmlStreamReader& file) {
                readTiles(file, first, tilesets);
                return Result<void>();
            });
        })
        .map_error([&name](const Error& error) {
            return Error{Tileset::tr("The tileset “%1” cannot be used. %2").arg(name, error.message)};
        });
}

} // namespace puzzlewright::tiled
