#pragma once

#include <QJsonArray>
#include <QList>

#include <optional>

/// Lists of whole numbers in a saved game, which may be stale or damaged.
namespace puzzlewright {

[[nodiscard]] QJsonArray numbersToJson(const QList<int>& numbers);
/// Never negative, and with room to count on.
[[nodiscard]] int countIn(const QJsonValue& saved);
/// Empty unless every item is from 0 up to, but not including, `bound`.
[[nodiscard]] std::optional<QList<int>> numbersBelow(int bound, const QJsonValue& saved);
/// The same, and empty too if a number comes twice.
[[nodiscard]] std::optional<QList<int>> distinctNumbersBelow(int bound, const QJsonValue& saved);

} // namespace puzzlewright
