#include "core/formats/native/look_json.h"

namespace puzzlewright {
namespace {

struct LookJson {
    Q_DECLARE_TR_FUNCTIONS(LookJson)
};

constexpr std::array lookPhotos{std::pair("logo", &PackLook::logo),
                                std::pair("backgroundPicture", &PackLook::backgroundPicture)};
constexpr std::array lookColours{std::pair("accent", &PackLook::accent),
                                 std::pair("background", &PackLook::background)};
constexpr std::array lookTexts{std::pair("welcome", &PackLook::welcome), std::pair("winMessage", &PackLook::winMessage),
                               std::pair("finalMessage", &PackLook::finalMessage)};

} // namespace

void putLook(QJsonObject& root, const PackLook& look)
{
    QJsonObject fields = look.unknownFields;
    for (const auto& [key, member] : lookPhotos) {
        putText(fields, key, look.*member == Photo() ? QString() : pictureFile(look.*member));
    }
    for (const auto& [key, member] : lookColours) {
        putText(fields, key, (look.*member).isValid() ? (look.*member).name() : QString());
    }
    for (const auto& [key, member] : lookTexts) {
        putText(fields, key, look.*member);
    }
    if (!fields.isEmpty()) {
        putUnreservedField(root, "look", fields);
    }
}

QJsonObject takeLookFields(FieldTaker& root)
{
    const auto hasFields = [](const QJsonValue& value) { return !value.toObject().isEmpty(); };
    return root.takeIf("look", hasFields).toObject();
}

QSet<QString> photoPathsInLook(const QJsonObject& fields)
{
    QSet<QString> paths;
    for (const auto& [key, member] : lookPhotos) {
        if (const QString path = fields[key].toString(); path.startsWith(u"images/")) {
            paths << path;
        }
    }
    return paths;
}

Result<PackLook> lookFrom(const QJsonObject& fields, const PhotoLookup& photoAt, PackCollector& collector)
{
    PackLook look;
    FieldTaker taker(fields);
    const auto warnIfLeft = [&](const char* key) {
        if (taker.rest.contains(key)) {
            collector.warn(LookJson::tr("The look's “%1” is not understood. It is kept, but not used.").arg(key));
        }
    };
    for (const auto& [key, member] : lookPhotos) {
        if (photoPathsInLook(fields).contains(fields[key].toString())) {
            const Result<Photo> photo = photoAt(taker.text(key));
            if (!photo) {
                return failure(photo.error());
            }
            look.*member = *photo;
            if (photo->isLost()) {
                collector.warn(photo->loss().reason);
            }
        }
        warnIfLeft(key);
    }
    for (const auto& [key, member] : lookColours) {
        if (const QColor colour(fields[key].toString().trimmed()); colour.isValid() && colour.alpha() == 255) {
            look.*member = colour;
            taker.rest.remove(key);
        }
        warnIfLeft(key);
    }
    for (const auto& [key, member] : lookTexts) {
        look.*member = taker.takeIf(key, &QJsonValue::isString).toString();
        warnIfLeft(key);
    }
    look.unknownFields = taker.rest.isEmpty() ? QJsonObject() : taker.rest;
    return look;
}

} // namespace puzzlewright
