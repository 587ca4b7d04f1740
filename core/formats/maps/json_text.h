#pragma once

#include "core/base/error.h"

#include <QJsonObject>

namespace puzzlewright::maps {

/// An error has the line.
[[nodiscard]] Result<QJsonObject> jsonObjectIn(const QString& text);
/// A string, a number or `true`, as it would be typed.
[[nodiscard]] QString textOf(const QJsonValue& value);
/// Also of a string, as XML has them.
[[nodiscard]] double numberOf(const QJsonValue& value);
/// The same, for a count or a place in cells.
[[nodiscard]] int wholeOf(const QJsonValue& value);

} // namespace puzzlewright::maps
