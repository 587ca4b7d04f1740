#pragma once

#include "core/formats/common/source.h"
#include "core/formats/native/json_fields.h"
#include "core/formats/native/picture_json.h"

namespace puzzlewright {

/// The fields of a level in `pack.json` that depend on its kind.

/// With the level's unknown fields, and its `kind`.
[[nodiscard]] QJsonObject puzzleFields(const Level& level);
/// Leaves the fields that it does not know.
[[nodiscard]] Result<Puzzle> takePuzzle(FieldTaker& fields, const PhotoLookup& photoAt, PackCollector& collector);

} // namespace puzzlewright
