#pragma once

#include "core/formats/native/json_fields.h"
#include "core/pack/target.h"

namespace puzzlewright {

void putTargets(QJsonObject& root, const QList<Target>& targets);
/// A field of the wrong type becomes the taker's error.
[[nodiscard]] QList<Target> takeTargets(FieldTaker& root);

} // namespace puzzlewright
