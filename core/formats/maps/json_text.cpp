#include "core/formats/maps/json_text.h"

#include <QCoreApplication>
#include <QJsonDocument>

#include <algorithm>
#include <cmath>

namespace puzzlewright::maps {

Result<QJsonObject> jsonObjectIn(const QString& text)
{
    const QByteArray bytes = text.toUtf8();
    QJsonParseError fault;
    const QJsonDocument document = QJsonDocument::fromJson(bytes, &fault);
    if (fault.error != QJsonParseError::NoError) {
        return failure(
            Error{.message = QCoreApplication::translate("Maps", "The JSON is damaged: %1.").arg(fault.errorString()),
                  .line = static_cast<int>(bytes.left(fault.offset).count('\n')) + 1});
    }
    return document.object();
}

QString textOf(const QJsonValue& value)
{
    return value.isArray() || value.isObject() ? QString() : value.toVariant().toString();
}

double numberOf(const QJsonValue& value)
{
    constexpr double largest = 1e12;
    const double number = value.isString() ? value.toString().toDouble() : value.toDouble();
    return std::isnan(number) ? 0 : std::clamp(number, -largest, largest);
}

int wholeOf(const QJsonValue& value)
{
    constexpr double farthest = 1 << 24;
    return static_cast<int>(std::clamp(numberOf(value), -farthest, farthest));
}

} // namespace puzzlewright::maps
