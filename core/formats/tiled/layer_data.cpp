#include "core/formats/tiled/layer_data.h"

#include "core/base/limits.h"
#include "core/formats/common/archive.h"
#include "core/formats/common/text_board.h"
#include "core/sokoban/reshape.h"

#include <QtEndian>

namespace puzzlewright::tiled {
namespace {

struct LayerData {
    Q_DECLARE_TR_FUNCTIONS(LayerData)
};

constexpr qsizetype mostTiles = limits::boardSide * limits::boardSide;

QList<quint32> numbersIn(QXmlStreamReader& xml, const QXmlStreamAttributes& data, qsizetype count)
{
    QList<quint32> numbers;
    if (data.value("encoding") == u"csv") {
        const QString text = xml.readElementText();
        for (const QStringView number :
             text.count(u',') < count ? QStringView(text).split(u',') : QList<QStringView>()) {
            numbers << number.toUInt();
        }
    } else if (data.value("encoding") == u"base64") {
        QByteArray bytes = QByteArray::fromBase64(xml.readElementText().left(8 * count + 1024).toLatin1());
        if (data.value("compression") == u"zlib") {
            bytes = qUncompress(QByteArray(4, '\0') + bytes);
        } else if (!data.value("compression").isEmpty()) {
            bytes = decompressed(bytes, 4 * count + 1);
        }
        numbers.resize(bytes.size() == count * 4 ? count : 0);
        qFromLittleEndian<quint32>(bytes.constData(), numbers.size(), numbers.data());
    } else {
        for (; xml.readNextStartElement() && numbers.size() <= count; xml.skipCurrentElement()) {
            numbers << xml.attributes().value("gid").toUInt();
        }
    }
    return numbers;
}

Result<void> addBlock(QXmlStreamReader& xml, const QXmlStreamAttributes& data, Rect area,
                      std::vector<PlacedTile>& tiles)
{
    if (std::max(area.width, area.height) > limits::boardSide || std::ssize(tiles) > mostTiles) {
        return failure(boardTooLarge());
    }
    const qsizetype count = area.isEmpty() ? 0 : area.width * area.height;
    const QList<quint32> numbers = numbersIn(xml, data, count);
    if (numbers.size() != count || count == 0) {
        return failure(Error{LayerData::tr("A layer does not have one tile for each cell of the map.")});
    }
    auto number = numbers.begin();
    for (const Point point : area) {
        const quint32 stored = *number++;
        if (const quint32 tile = unflipped(stored); tile != 0) {
            tiles.push_back({point, tile, stored - tile});
        }
    }
    return {};
}

} // namespace

Direction flipped(Direction direction, quint32 flips)
{
    constexpr quint32 leftRight = 1U << 31;
    constexpr quint32 topBottom = 1U << 30;
    constexpr quint32 diagonal = 1U << 29; // Tiled applies it first.
    if (flips & diagonal) {
        direction = turnedDirection(turnedDirection(direction, Turn::Clockwise), Turn::FlipLeftRight);
    }
    direction = flips & leftRight ? turnedDirection(direction, Turn::FlipLeftRight) : direction;
    return flips & topBottom ? turnedDirection(direction, Turn::FlipTopBottom) : direction;
}

Result<std::vector<PlacedTile>> readLayerData(QXmlStreamReader& xml, Rect area)
{
    static constexpr int farthest = 1 << 24;
    const QXmlStreamAttributes data = xml.attributes();
    std::vector<PlacedTile> tiles;
    Result<void> done = area.isEmpty() ? Result<void>() : addBlock(xml, data, area, tiles);
    while (area.isEmpty() && done && xml.readNextStartElement()) {
        const auto number = [&xml](const char* name) {
            return std::clamp(xml.attributes().value(name).toInt(), -farthest, farthest);
        };
        done = addBlock(xml, data, {number("x"), number("y"), number("width"), number("height")}, tiles);
    }
    return done.map([&tiles] { return std::move(tiles); });
}

} // namespace puzzlewright::tiled
