#include "core/formats/grids/finding/headings.h"

#include <algorithm>
#include <array>
#include <bitset>
#include <map>

namespace puzzlewright::grids {
namespace {

using RowView = std::u32string_view;

class SymbolSet {
public:
    [[nodiscard]] bool has(Symbol symbol) const
    {
        return symbol < m_ascii.size() ? m_ascii[symbol] : holds(m_others, symbol);
    }
    void insert(Symbol symbol)
    {
        if (symbol < m_ascii.size()) {
            m_ascii[symbol] = true;
        } else {
            gather(m_others, {&symbol, 1});
        }
    }

private:
    std::bitset<128> m_ascii;
    Row m_others;
};

bool isBlank(Symbol symbol)
{
    return symbol == U' ' || symbol == U'\t';
}

RowView bare(RowView line)
{
    return line.substr(std::ranges::find_if_not(line, isBlank) - line.begin());
}

/// Of a line with only one or two, such as a board's first: those that are common enough to be its wall.
Row solidSymbolsOf(RowView line)
{
    constexpr int shortestWall = 3;
    std::array<std::pair<int, Symbol>, 2> counts{};
    for (const Symbol symbol : line) {
        auto& [count, counted] = counts[counts[0].first == 0 || counts[0].second == symbol ? 0 : 1];
        if (!isBlank(symbol) && count > 0 && counted != symbol) {
            return {};
        }
        counted = isBlank(symbol) ? counted : symbol;
        count += isBlank(symbol) ? 0 : 1;
    }

    Row symbols;
    for (const auto& [count, symbol] : counts) {
        symbols.append(count >= shortestWall ? 1 : 0, symbol);
    }
    return symbols;
}

class Sieve {
public:
    explicit Sieve(std::span<const Row> lines)
        : m_lines(lines)
        , m_isRow(lines.size())
    {
        learnRim();
        m_known.insert(U' ');
        m_known.insert(U'\t');
        for (std::size_t index = 0; index < lines.size(); ++index) {
            const RowView line = bare(lines[index]);
            m_isRow[index] = !line.empty() && m_rim.has(line.front()) && m_rim.has(line.back());
            for (const Symbol symbol : m_isRow[index] ? line : RowView()) {
                m_known.insert(symbol);
            }
        }
    }

    [[nodiscard]] std::vector<bool> rows() &&
    {
        const std::vector<bool> isWalled = m_isRow;
        for (std::size_t index = 0; index < m_lines.size(); ++index) {
            const bool isBetween = index > 0 && m_isRow[index - 1] && index + 1 < m_lines.size() && isWalled[index + 1];
            const auto isAsLong = [&](std::size_t other) {
                return other < m_lines.size() && m_isRow[other] && m_lines[other].size() == m_lines[index].size();
            };
            const bool isFlush = isAsLong(index - 1) || isAsLong(index + 1);
            m_isRow[index] = isWalled[index] || isOpenRow(bare(m_lines[index]), isBetween, isFlush);
        }
        dropNumbers();
        return std::move(m_isRow);
    }

private:
    /// What the rows begin and end with: the walls, and what lies outside them.
    void learnRim()
    {
        std::map<Symbol, int> atBothEnds;
        std::vector<std::pair<Row, RowView>> solids;
        SymbolSet isSolid;
        for (const Row& each : m_lines) {
            const RowView line = bare(each);
            if (line.size() >= 3 && line.front() == line.back() && line.find_first_not_of(line.front()) != line.npos) {
                ++atBothEnds[line.front()];
            }
            if (Row symbols = solidSymbolsOf(line); !symbols.empty()) {
                isSolid.insert(symbols.front());
                isSolid.insert(symbols.back());
                solids.emplace_back(std::move(symbols), line);
            }
        }
        int most = 0;
        for (const auto& [symbol, count] : atBothEnds) {
            most = std::max(most, count);
        }
        for (const auto& [symbol, count] : atBothEnds) {
            if ((isSolid.has(symbol) ? 20 : 2) * count > most) {
                m_rim.insert(symbol);
            }
        }
        const SymbolSet first = most == 0 ? isSolid : m_rim; // A slanting board has no row that ends as it begins.
        for (const auto& [symbols, line] : solids) {
            if ((first.has(symbols.front()) || first.has(symbols.back())) && line.front() != U';') {
                m_rim.insert(line.front());
                m_rim.insert(line.back());
            }
        }
    }

    /// To leave out a row that lacks a wall at one end, or has a typing error, would cut its board in two.
    [[nodiscard]] bool isOpenRow(RowView line, bool isBetweenRows, bool isFlush) const
    {
        Row foreign;
        std::size_t rim = 0;
        std::size_t filled = 0;
        for (const Symbol symbol : line) {
            rim += m_rim.has(symbol) ? 1 : 0;
            filled += isBlank(symbol) ? 0 : 1;
            if (!m_known.has(symbol)) {
                gather(foreign, {&symbol, 1});
            }
        }
        if (rim == 0 || foreign.starts_with(U';')) {
            return false;
        }
        const std::size_t mostForeign = isBetweenRows && line.size() >= 3  ? 2
                                        : isFlush || 3 * rim >= 2 * filled ? 1
                                                                           : 0;
        return foreign.size() <= mostForeign;
    }

    /// A number or a size above a board of digits, which is closed without it.
    [[nodiscard]] bool mayBeNumber(std::size_t index) const
    {
        const auto isOfNumber = [](Symbol symbol) { return symbol == U' ' || (symbol >= U'0' && symbol <= U'9'); };
        const Row& line = m_lines[index];
        if (!m_isRow[index] || index + 1 == m_lines.size() || line.size() >= m_lines[index + 1].size() ||
            isBlank(line.front()) || !std::ranges::all_of(line, isOfNumber)) {
            return false;
        }
        const auto isOfRim = [this](RowView row) {
            return std::ranges::all_of(row, [this](Symbol symbol) { return m_rim.has(symbol); });
        };
        const RowView next = m_lines[index + 1];
        const bool followsBoard = index > 0 && m_isRow[index - 1];
        return isOfRim(bare(next)) && next.size() >= 3 &&
               (!followsBoard ||
                (line.size() <= 3 && m_lines[index - 1].size() > line.size() && isOfRim(bare(m_lines[index - 1]))));
    }

    /// `11` may be two walls, unless the text has other numbers in such places.
    void dropNumbers()
    {
        std::vector<std::size_t> numbers;
        bool isHabit = false;
        for (std::size_t index = 0; index < m_lines.size(); ++index) {
            const Row& line = m_lines[index];
            const bool isLoneNumber = !m_isRow[index] && !line.empty() && line.size() <= 2 && QChar::isDigit(line[0]);
            if (mayBeNumber(index)) {
                numbers.push_back(index);
            }
            isHabit = isHabit || isLoneNumber ||
                      (!numbers.empty() && numbers.back() == index &&
                       !std::ranges::all_of(line, [this](Symbol s) { return m_rim.has(s); }));
        }
        for (const std::size_t index : isHabit ? numbers : std::vector<std::size_t>()) {
            m_isRow[index] = false;
        }
    }

    std::span<const Row> m_lines;
    std::vector<bool> m_isRow;
    SymbolSet m_rim;
    SymbolSet m_known;
};

} // namespace

std::vector<bool> rowsAmong(std::span<const Row> lines)
{
    return Sieve(lines).rows();
}

} // namespace puzzlewright::grids
