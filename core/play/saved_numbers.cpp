#include "core/play/saved_numbers.h"

#include <QSet>

#include <algorithm>

namespace puzzlewright {

QJsonArray numbersToJson(const QList<int>& numbers)
{
    QJsonArray array;
    std::ranges::for_each(numbers, [&](int number) { array.append(number); });
    return array;
}

int countIn(const QJsonValue& saved)
{
    return std::clamp(saved.toInt(), 0, 1 << 30);
}

std::optional<QList<int>> numbersBelow(int bound, const QJsonValue& saved)
{
    if (!saved.isArray()) {
        return std::nullopt;
    }
    QList<int> numbers;
    for (const auto& item : saved.toArray()) {
        numbers.append(item.toInt(-1));
        if (numbers.last() < 0 || numbers.last() >= bound) {
            return std::nullopt;
        }
    }
    return numbers;
}

std::optional<QList<int>> distinctNumbersBelow(int bound, const QJsonValue& saved)
{
    auto numbers = numbersBelow(bound, saved);
    return numbers && QSet<int>(numbers->begin(), numbers->end()).size() == numbers->size() ? numbers : std::nullopt;
}

} // namespace puzzlewright
