#include "core/formats/grids/found_grid.h"

#include <algorithm>
#include <bitset>

namespace puzzlewright::grids {
namespace {

constexpr std::size_t mostSymbols = 24;
constexpr std::size_t mostGathered = 128; // A map that is sure to be one may have a tile for each corner of a wall.

Row withoutTabs(const Row& row, std::size_t tabWidth)
{
    Row plain;
    for (const Symbol symbol : row) {
        plain.append(symbol == U'\t' ? tabWidth - plain.size() % tabWidth : 1, symbol == U'\t' ? U' ' : symbol);
    }
    return plain;
}

bool isSpaced(const std::vector<Row>& rows)
{
    return std::ranges::all_of(rows, [](const Row& row) {
        for (std::size_t x = 1; x < row.size(); x += 2) {
            if (row[x] != U' ') {
                return false;
            }
        }
        return true;
    });
}

bool isShaped(const std::vector<Row>& rows)
{
    return std::ranges::any_of(rows, [](const Row& row) { return !row.starts_with(U' '); }) &&
           std::ranges::none_of(rows, [](const Row& row) { return holds(row, U'\t'); }) && !isSpaced(rows);
}

std::vector<Row> shapedText(std::vector<Row> rows, int tabWidth)
{
    std::size_t indent = Row::npos;
    for (Row& row : rows) {
        if (holds(row, U'\t')) {
            row = withoutTabs(row, tabWidth);
        }
        indent = std::min(indent, row.find_first_not_of(U' '));
    }
    for (Row& row : rows) {
        row.erase(0, indent);
    }
    if (isSpaced(rows)) {
        for (Row& row : rows) {
            for (std::size_t x = 0; 2 * x < row.size(); ++x) {
                row[x] = row[2 * x];
            }
            row.resize((row.size() + 1) / 2);
        }
    }
    return rows;
}

} // namespace

Symbol Alphabet::symbolFor(QStringView spelling)
{
    if (spelling.size() <= 1) {
        return spelling.isEmpty() ? U' ' : Symbol{spelling.front().unicode()};
    }
    if (spelling.front().isHighSurrogate() && spelling[1].isLowSurrogate() &&
        (spelling.size() == 2 || (spelling.size() == 3 && spelling[2] == emojiStyle))) {
        return QChar::surrogateToUcs4(spelling[0], spelling[1]);
    }
    if (const auto known = m_symbols.constFind(QString::fromRawData(spelling.data(), spelling.size()));
        known != m_symbols.cend()) {
        return *known;
    }
    m_words << spelling.toString();
    return m_symbols[m_words.last()] = firstWord + static_cast<Symbol>(m_words.size() - 1);
}

QString Alphabet::spellingOf(Symbol symbol) const
{
    return symbol < firstWord ? QString::fromUcs4(&symbol, 1) : m_words[symbol - firstWord];
}

void FoundGrid::noteSymbols()
{
    std::bitset<128> isMet;
    symbols.clear();
    for (const Row& row : rows) {
        const std::size_t indent = form == Form::Text ? std::min(row.size(), row.find_first_not_of(U" \t")) : 0;
        for (const Symbol symbol : std::u32string_view(row).substr(indent)) {
            if (symbol >= isMet.size() || !isMet[symbol]) {
                isMet[symbol < isMet.size() ? symbol : 0] = true;
                gather(symbols, {&symbol, 1});
            }
        }
    }
    std::erase(symbols, U'\t');
}

bool FoundGrid::mayBeBoard() const
{
    const int width = widthOf(rows);
    const bool isLargeEnough = (form == Form::Flat && width >= 9) || (width >= 3 && rows.size() >= 3);
    return isLargeEnough && (symbols.size() >= 3 || !things.empty()) && symbols.size() <= mostSymbols &&
           2 * symbols.size() <= width * rows.size();
}

const std::vector<Row>& FoundGrid::shaped(Shaping shaping, std::vector<Row>& room) const
{
    if (form == Form::Cells || (form == Form::Text && isShaped(rows))) {
        return rows;
    }
    if (form == Form::Text) {
        return room = shapedText(rows, shaping.tabWidth);
    }
    const int fallback = ownWidth > 0 ? ownWidth : ArrayLayout::defaultWidth;
    const std::size_t width = shaping.flatWidth > 0 ? shaping.flatWidth : fallback;
    room.clear();
    room.reserve(rows.front().size() / width + 1);
    for (std::size_t first = 0; first < rows.front().size(); first += width) {
        room.push_back(rows.front().substr(first, width));
    }
    return room;
}

std::optional<Point> FoundGrid::startIn(const std::vector<Row>& shapedRows) const
{
    const int width = std::max(1, widthOf(shapedRows));
    return start ? std::optional(Point{*start % width, *start / width}) : std::nullopt;
}

bool Findings::isOfNumbers(const FoundGrid& grid) const
{
    return grid.form != FoundGrid::Form::Text && !grid.symbols.empty() &&
           isNumber(alphabet.spellingOf(grid.symbols.front()));
}

const Meaning* Findings::certainMeaningOf(Symbol symbol) const
{
    for (const Legend* legend : {&known, &named}) {
        if (const auto entry = legend->empty() ? legend->end() : legend->find(alphabet.spellingOf(symbol));
            entry != legend->end()) {
            return &entry->second;
        }
    }
    return nullptr;
}

Legend Findings::withCertainties(Legend legend) const
{
    legend.insert(known.begin(), known.end());
    legend.insert(named.begin(), named.end());
    return legend;
}

int widthOf(const std::vector<Row>& rows)
{
    std::size_t width = 0;
    for (const Row& row : rows) {
        width = std::max(width, row.size());
    }
    return static_cast<int>(width);
}

void gather(Row& set, std::u32string_view row)
{
    Symbol previous = 0;
    for (const Symbol symbol : row) {
        if (symbol != previous && !holds(set, symbol) && set.size() < mostGathered) {
            set += symbol;
        }
        previous = symbol;
    }
}

} // namespace puzzlewright::grids
