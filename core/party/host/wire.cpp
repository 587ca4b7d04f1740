#include "core/party/host/wire.h"

#include "core/play/attempt_json.h"

namespace puzzlewright::party::wire {

void Writer::write(Time time)
{
    if (time >= never) {
        bytes += "null";
    } else {
        write(time.count());
    }
}

void Writer::write(const QString& text)
{
    bytes += '"';
    for (const QByteArray encoded = text.toUtf8(); const char byte : encoded) {
        if (byte == '"' || byte == '\\' || static_cast<uchar>(byte) < ' ') {
            bytes += "\\u00" + QByteArray(1, byte).toHex();
        } else {
            bytes += byte;
        }
    }
    bytes += '"';
}

void Writer::separate()
{
    if (!bytes.endsWith('[') && !bytes.endsWith('{')) {
        bytes += ',';
    }
}

void Writer::name(const char* key)
{
    separate();
    if (key) {
        quote(key);
        bytes += ':';
    }
}

bool read(const QJsonValue& json, bool& flag)
{
    flag = json.toBool();
    return json.isBool();
}

bool read(const QJsonValue& json, Time& time)
{
    time = Time(json.toInteger(never.count()));
    return json.isDouble() || json.isNull();
}

bool read(const QJsonValue& json, QString& text)
{
    text = json.toString();
    return json.isString();
}

bool read(const QJsonValue& json, QJsonObject& object)
{
    object = json.toObject();
    return json.isObject();
}

bool read(const QJsonValue& json, QList<Event>& events)
{
    const std::optional<QList<Event>> read = eventsFromJson(json.toArray());
    events = read.value_or(QList<Event>());
    return json.isArray() && read;
}

} // namespace puzzlewright::party::wire
