#include "core/formats/tiled/layer_data.h"

#include "core/base/limits.h"
#include "core/formats/common/archive.h"
#include "core/formats/common/text_board.h"
#include "core/formats/tiled/tiled_document.h"

#include <QJsonArray>
#include <QtEndian>

namespace puzzlewright::tiled {
namespace {

struct LayerData {
    Q_DECLARE_TR_FUNCTIONS(LayerData)
};

QList<quint32> numbersIn(const QJsonValue& data, const QJsonObject& layer, qsizetype count)
{
    QList<quint32> numbers;
    const QString text = data.toString();
    if (data.isArray()) {
        const QJsonArray list = data.toArray();
        for (const QJsonValue number : list) {
            numbers << gidOf(number);
        }
    } else if (layer["encoding"] == "base64") {
        QByteArray bytes = QByteArray::fromBase64(text.left(8 * count + 1024).toLatin1());
        if (layer["compression"] == "zlib") {
            bytes = inflated(bytes, 4 * count + 1);
        } else if (!layer["compression"].toString().isEmpty()) {
            bytes = decompressed(bytes, 4 * count + 1);
        }
        if (count > 0 && bytes.size() == count * 4) {
            numbers.resize(count);
            qFromLittleEndian<quint32>(bytes.constData(), count, numbers.data());
        }
    } else if (text.count(u',') < count) {
        for (const QStringView number : QStringView(text).split(u',')) {
            bool isNumber = false;
            numbers << number.toUInt(&isNumber);
            if (!isNumber) {
                return {};
            }
        }
    }
    return numbers;
}

} // namespace

Result<QList<quint32>> tilesIn(const QJsonValue& data, const QJsonObject& layer, Rect block)
{
    if (std::max(block.width, block.height) > limits::boardSide) {
        return failure(boardTooLarge());
    }
    const qsizetype count = block.isEmpty() ? 0 : block.width * block.height;
    QList<quint32> numbers = numbersIn(data, layer, count);
    if (numbers.size() != count || count == 0) {
        return failure(Error{LayerData::tr("A layer does not have one tile for each cell of the map.")});
    }
    return numbers;
}

} // namespace puzzlewright::tiled
