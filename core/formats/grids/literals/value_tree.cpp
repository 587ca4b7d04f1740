#include "core/formats/grids/literals/value_tree.h"

#include "core/formats/grids/literals/tokens.h"

#include <algorithm>
#include <climits>
#include <cmath>

namespace puzzlewright::literals {

int Value::line() const
{
    if (!m_tree) {
        return 0;
    }
    const std::vector<std::uint32_t>& starts = m_tree->m_lineStarts;
    return static_cast<int>(std::ranges::upper_bound(starts, m_tree->m_nodes[m_index].start) - starts.begin());
}

bool Value::hasQuotedKey() const
{
    return m_tree && m_tree->m_nodes[m_index].hasKey && m_tree->m_nodes[m_index - 1].isQuoted;
}

QString Value::toString() const
{
    return spelling().contains(u'\\') ? unescaped(spelling()) : spelling().toString();
}

std::optional<double> Value::toNumber() const
{
    if (const std::optional<int> plain = isGroup() ? std::nullopt : smallNumberIn(spelling())) {
        return *plain;
    }
    const QStringView text = isGroup() ? QStringView() : spelling().trimmed();
    if (text.isEmpty() || !(text.front().isDigit() || text.front() == u'-' || text.front() == u'.')) {
        return std::nullopt;
    }
    bool isNumber = false;
    auto number =
        static_cast<double>(text.toLongLong(&isNumber, text.startsWith(u"0x", Qt::CaseInsensitive) ? 16 : 10));
    if (!isNumber) {
        number = (text.back() == u'f' ? text.chopped(1) : text).toDouble(&isNumber);
    }
    return isNumber && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

int Value::toInt(int otherwise) const
{
    const std::optional<double> number = toNumber();
    return number && *number >= INT_MIN && *number <= INT_MAX ? static_cast<int>(*number) : otherwise;
}

bool Value::toBool(bool otherwise) const
{
    const auto isSpelled = [this](QStringView word) { return spelling().compare(word, Qt::CaseInsensitive) == 0; };
    return isSpelled(u"true") || (otherwise && !isSpelled(u"false"));
}

QChar Value::bracket() const
{
    return m_tree ? QLatin1Char(m_tree->m_nodes[m_index].bracket) : QChar();
}

bool Value::isCutShort() const
{
    return m_tree && m_tree->m_nodes[m_index].isCutShort;
}

int Value::size() const
{
    return static_cast<int>(std::ranges::distance(begin(), end()));
}

Value Value::at(int index) const
{
    const Iterator found = index < 0 ? end() : std::ranges::next(begin(), index, end());
    return found == end() ? Value() : *found;
}

Value Value::operator[](QStringView key) const
{
    const Iterator found = std::ranges::find(begin(), end(), key, &Value::key);
    return found == end() ? Value() : *found;
}

} // namespace puzzlewright::literals
