#include "core/base/limits.h"
#include "core/formats/common/text_board.h"
#include "core/formats/common/xml.h"
#include "core/formats/tiled/tiled.h"

#include <QHash>
#include <QtEndian>

namespace puzzlewright {
namespace {

bool isJsonMap(const Source& source)
{
    return QStringView(source.text).trimmed().startsWith(u'{') && source.text.contains(u"\"tilesets\"");
}

class MapReader {
    Q_DECLARE_TR_FUNCTIONS(MapReader)

public:
    explicit MapReader(PackCollector& collector)
        : m_collector(collector)
    {
    }

    Result<void> read(QXmlStreamReader& xml)
    {
        const int width = xml.attributes().value("width").toInt();
        const int height = xml.attributes().value("height").toInt();
        if (xml.attributes().value("orientation") != u"orthogonal" || xml.attributes().value("infinite") == u"1" ||
            std::min(width, height) < 1) {
            return failure(Error{tr("Only an orthogonal map of a fixed size can be a Sokoban level.")});
        }
        if (std::max(width, height) > limits::boardSide) {
            return failure(boardTooLarge());
        }
        m_level = importedLevel(Board(width, height));
        while (xml.readNext() != QXmlStreamReader::Invalid && !xml.atEnd()) {
            if (auto done = xml.isStartElement() ? readElement(xml) : Result<void>(); !done) {
                done.error().line = static_cast<int>(xml.lineNumber());
                return done;
            }
        }
        if (m_unknownTiles > 0) {
            m_collector.warn(
                tr("%n tile(s) had none of the classes wall, floor, target, box and start, and were left out.", nullptr,
                   m_unknownTiles));
        }
        if (m_cells.isEmpty() && !xml.hasError()) {
            return failure(
                Error{tr("In Tiled, embed the tileset in the map, and give its tiles the classes wall, floor, "
                         "target, box and start.")});
        }
        return m_collector.add(std::move(m_level));
    }

private:
    Result<void> readElement(QXmlStreamReader& xml)
    {
        const QXmlStreamAttributes attributes = xml.attributes();
        if (xml.name() == u"tileset") {
            m_firstTile = attributes.value("firstgid").toUInt();
        } else if (xml.name() == u"tile") { // Tiled 1.9 alone says "class".
            const QStringView name = attributes.value(attributes.hasAttribute("type") ? "type" : "class");
            if (const Result<Legend> named = parseLegend(name.toString())) {
                m_cells.insert(m_firstTile + attributes.value("id").toUInt(), named->first());
            }
        } else if (xml.name() == u"property" && m_firstTile == 0) {
            const QHash<QString, QString*> fields{
                {"title", &m_level.title}, {"author", &m_level.author}, {"notes", &m_level.notes}};
            if (QString* field = fields.value(attributes.value("name").toString())) {
                *field =
                    attributes.hasAttribute("value") ? attributes.value("value").toString() : xml.readElementText();
            }
        } else if (xml.name() == u"objectgroup") {
            m_collector.warn(tr("An object layer was left out."), static_cast<int>(xml.lineNumber()));
            xml.skipCurrentElement();
        } else if (xml.name() == u"image") {
            xml.skipCurrentElement();
        } else if (xml.name() == u"data") {
            return tilesOfLayer(xml).and_then([this](const QList<quint32>& tiles) { return paint(tiles); });
        }
        return {};
    }

    [[nodiscard]] Board& board() { return m_level.sokoban()->board; }

    Result<QList<quint32>> tilesOfLayer(QXmlStreamReader& xml)
    {
        const qsizetype count = board().width() * board().height();
        const QString encoding = xml.attributes().value("encoding").toString();
        const QString compression = xml.attributes().value("compression").toString();
        QList<quint32> tiles;
        if (encoding == u"csv") {
            const QString text = xml.readElementText();
            for (const QStringView number :
                 text.count(u',') < count ? QStringView(text).split(u',') : QList<QStringView>()) {
                tiles << number.toUInt();
            }
        } else if (encoding == u"base64" && (compression.isEmpty() || compression == u"zlib")) {
            QByteArray bytes = QByteArray::fromBase64(xml.readElementText().left(8 * count + 1024).toLatin1());
            bytes = compression.isEmpty() ? bytes : qUncompress(QByteArray(4, '\0') + bytes);
            tiles.resize(bytes.size() == count * 4 ? count : 0);
            qFromLittleEndian<quint32>(bytes.constData(), tiles.size(), tiles.data());
        } else {
            return failure(Error{tr("In Tiled's map properties, set the tile layer format to CSV.")});
        }
        if (tiles.size() != count) {
            return failure(Error{tr("A layer does not have one tile for each cell of the map.")});
        }
        return tiles;
    }

    Result<void> paint(const QList<quint32>& tiles)
    {
        constexpr quint32 withoutFlips = 0x0fffffff;
        qsizetype index = 0;
        for (const Point point : board().bounds()) {
            const quint32 tile = tiles[index++] & withoutFlips;
            const Cell cell = m_cells.value(tile, Cell::Void);
            const Cell below = board().at(point);
            m_unknownTiles += tile != 0 && !m_cells.contains(tile) ? 1 : 0;
            if (hasStart(cell) && board().start() && board().start() != point) {
                return failure(rowsError(RowsError::SeveralStarts));
            }
            if (cell == Cell::Target) {
                board().set(point, withTarget(below));
            } else if (cell != Cell::Void && !(cell == Cell::Floor && isGround(below))) {
                board().set(point, isGround(cell) && hasTarget(below) ? withTarget(cell) : cell);
            }
        }
        return m_collector.reserve(tiles.size());
    }

    PackCollector& m_collector;
    Level m_level;
    QHash<quint32, Cell> m_cells;
    quint32 m_firstTile = 0;
    int m_unknownTiles = 0;
};

} // namespace

bool isTiled(const Source& source)
{
    return hasXmlRoot(source, u"map ") || isJsonMap(source);
}

Result<OpenedPack> readTiled(const Source& source)
{
    if (isJsonMap(source)) {
        return failure(Error{MapReader::tr("This is a Tiled map in JSON. Save it from Tiled as a .tmx file.")});
    }
    PackCollector collector(source);
    return readXml(source, [&collector](QXmlStreamReader& xml) { return MapReader(collector).read(xml); })
        .and_then([&collector] { return collector.finish(); });
}

} // namespace puzzlewright
