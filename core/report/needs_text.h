#pragma once

#include "core/assist/needs.h"

#include <QString>

/// The words for the rulings of `assist::checkNeeds`.
namespace puzzlewright {

/// To stand beside the mechanic's name, such as "Needed".
[[nodiscard]] QString needText(const assist::Need& need);

/// A sentence with the mechanic's name.
[[nodiscard]] QString describeNeed(const assist::Need& need);

} // namespace puzzlewright
