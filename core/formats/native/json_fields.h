#pragma once

#include "core/base/error.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <functional>
#include <optional>

namespace puzzlewright {

inline Result<QJsonObject> objectIn(const QByteArray& json)
{
    QJsonParseError syntax;
    const QJsonDocument document = QJsonDocument::fromJson(json, &syntax);
    if (syntax.error != QJsonParseError::NoError) {
        return failure(Error{
            .message = QCoreApplication::translate("PackJson", "It is not valid JSON: %1.").arg(syntax.errorString()),
            .line = static_cast<int>(json.left(syntax.offset).count('\n')) + 1});
    }
    return document.object();
}

/// Empty text is left out.
inline void putText(QJsonObject& object, const char* key, const QString& text)
{
    if (!text.isEmpty()) {
        object[key] = text;
    }
}

/// For the names that released packs may hold as another program's: that value, if there is one, moves aside. An empty
/// list or text is left out. A new field does without this, and has a row in pack_version.cpp instead.
inline void putUnreservedField(QJsonObject& object, const QString& key, const QJsonValue& value)
{
    if (value == QJsonArray() || value == QString()) {
        return;
    }
    if (object.contains(key)) {
        object[key + "Before"] = object.take(key);
    }
    object[key] = value;
}

/// Takes fields out of an object, so that the unknown ones remain, and remembers one of the wrong type.
class FieldTaker {
public:
    explicit FieldTaker(QJsonObject object)
        : rest(std::move(object))
    {
    }

    QJsonValue take(const QString& key, QJsonValue::Type type) { return expect(key, rest.take(key), type); }
    QString text(const QString& key) { return take(key, QJsonValue::String).toString(); }

    /// For the same fields as `putUnreservedField`: a value of another shape is not ours, and stays.
    template <typename IsOurs>
    QJsonValue takeIf(const QString& key, IsOurs isOurs)
    {
        return std::invoke(isOurs, rest.value(key)) ? rest.take(key) : QJsonValue();
    }

    QJsonValue expect(const QString& key, const QJsonValue& value, QJsonValue::Type type)
    {
        if (!error && value.type() != type && !value.isUndefined() && !value.isNull()) {
            error = Error{
                QCoreApplication::translate("PackJson", "The field “%1” has a value of the wrong type.").arg(key)};
        }
        return value;
    }

    QJsonObject rest;
    std::optional<Error> error;
};

} // namespace puzzlewright
