#pragma once

#include "core/sokoban/feature.h"

#include <QString>

/// What users are told that these things are called. Each begins with a capital.
namespace puzzlewright {

/// Such as "Ice" or "Switches and doors".
[[nodiscard]] QString titleOf(Mechanic mechanic);
/// Such as "Hole" or "Door".
[[nodiscard]] QString titleOf(Feature::Kind kind);
[[nodiscard]] QString titleOf(Colour colour);

} // namespace puzzlewright
