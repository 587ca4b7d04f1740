#include "core/formats/native/target_json.h"

namespace puzzlewright {

void putTargets(QJsonObject& root, const QList<Target>& targets)
{
    QJsonArray list;
    for (const Target& target : targets) {
        QJsonObject fields{
            {"name", target.name}, {"format", target.format}, {"options", target.options}, {"path", target.path}};
        putText(fields, "id", target.id.isNull() ? QString() : target.id.toString(QUuid::WithoutBraces));
        QJsonArray levels;
        for (const QUuid& id : target.levels) {
            levels.append(id.toString(QUuid::WithoutBraces));
        }
        if (!levels.isEmpty()) {
            fields["levels"] = levels;
        }
        list.append(fields);
    }
    if (!list.isEmpty()) {
        root["publishTargets"] = list;
    }
}

QList<Target> takeTargets(FieldTaker& root)
{
    QList<Target> targets;
    for (const QJsonArray list = root.take("publishTargets", QJsonValue::Array).toArray(); const auto& item : list) {
        FieldTaker fields(root.expect("publishTargets", item, QJsonValue::Object).toObject());
        Target& target = targets.emplaceBack(Target{.id = QUuid::fromString(fields.text("id")),
                                                    .name = fields.text("name"),
                                                    .format = fields.text("format"),
                                                    .options = fields.take("options", QJsonValue::Object).toObject(),
                                                    .path = fields.text("path")});
        for (const QJsonArray levels = fields.take("levels", QJsonValue::Array).toArray(); const auto& id : levels) {
            target.levels << QUuid::fromString(fields.expect("levels", id, QJsonValue::String).toString());
        }
        root.error = root.error ? root.error : fields.error;
    }
    return targets;
}

} // namespace puzzlewright
