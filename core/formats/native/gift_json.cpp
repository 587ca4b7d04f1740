#include "core/formats/native/gift_json.h"

#include "core/base/limits.h"
#include "core/pack/shaping_json.h"

namespace puzzlewright {
namespace {

std::optional<OtherCount> otherCountFrom(const QJsonValue& value)
{
    const int pieces = value["pieces"].toInt();
    const QJsonValue source = value["publishedFrom"];
    const std::optional<Provenance> provenance =
        source.isUndefined() ? Provenance() : provenanceFromJson(source.toObject());
    return pieces > 0 && pieces <= limits::pieces && provenance ? std::optional(OtherCount{pieces, *provenance})
                                                                : std::nullopt;
}

} // namespace

void putGift(QJsonObject& object, const Level& level)
{
    QJsonObject gift;
    if (level.gift.isMystery) {
        gift["mystery"] = true;
    }
    putText(gift, "message", level.gift.message);
    putText(gift, "link", level.gift.link);
    if (!gift.isEmpty()) {
        putUnreservedField(object, "gift", gift);
    }
    QJsonArray counts;
    for (const OtherCount& count : level.otherCounts) {
        QJsonObject fields{{"pieces", count.pieces}};
        if (count.provenance != Provenance()) {
            fields["publishedFrom"] = toJson(count.provenance);
        }
        counts.append(fields);
    }
    putUnreservedField(object, "otherCounts", counts);
}

void takeGift(FieldTaker& fields, Level& level)
{
    const QJsonObject gift = fields.takeIf("gift", &QJsonValue::isObject).toObject();
    level.gift = {fields.expect("mystery", gift["mystery"], QJsonValue::Bool).toBool(),
                  fields.expect("message", gift["message"], QJsonValue::String).toString(),
                  fields.expect("link", gift["link"], QJsonValue::String).toString()};
    const QJsonArray counts =
        level.traits().isCut ? fields.takeIf("otherCounts", &QJsonValue::isArray).toArray() : QJsonArray();
    for (const auto& value : counts) {
        const std::optional<OtherCount> count = otherCountFrom(value);
        if (!count || counts.size() > OtherCount::mostOnLevel) {
            fields.error =
                Error{QCoreApplication::translate("Picture", "The field “%1” has a value that it cannot take.")
                          .arg("otherCounts")};
            return;
        }
        level.otherCounts << *count;
    }
}

} // namespace puzzlewright
