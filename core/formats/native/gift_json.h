#pragma once

#include "core/formats/native/json_fields.h"
#include "core/pack/level.h"

namespace puzzlewright {

/// A level's gift and its other piece counts.
void putGift(QJsonObject& object, const Level& level);
/// The level must have its puzzle. A bad field becomes the taker's error.
void takeGift(FieldTaker& fields, Level& level);

} // namespace puzzlewright
