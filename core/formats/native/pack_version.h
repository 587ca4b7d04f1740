#pragma once

#include "core/formats/native/json_fields.h"
#include "core/pack/pack.h"

/// The fields by which `pack.json` says what it is, and who can read it: `format`, `formatVersion` and `needs`.
namespace puzzlewright {

void putVersion(QJsonObject& root, const Pack& pack);
/// Fails unless this build can read the pack whole.
[[nodiscard]] Result<void> takeVersion(FieldTaker& root);

} // namespace puzzlewright
