#include "core/formats/grids/finding/cell_lists.h"

#include "core/base/limits.h"
#include "core/formats/grids/symbol_names.h"

#include <algorithm>
#include <array>

namespace puzzlewright::grids {
namespace {

using literals::Value;

constexpr int heaviestCell = 8;
constexpr qsizetype longestKind = 8; // Shorter than any board.
constexpr int longestCellList = limits::boardSide * limits::boardSide + 1;

bool isFalse(QStringView word)
{
    return word == u"false" || word == u"False" || word == u"null" || word == u"nil" || word == u"None";
}

/// What has one of these is code, and no list.
bool isKeyword(QStringView word)
{
    constexpr std::array<QStringView, 9> keywords{u"if",  u"else", u"for",   u"case", u"break",
                                                  u"var", u"let",  u"const", u"int"};
    return std::ranges::find(keywords, word) != keywords.end();
}

bool startsNumber(QStringView word)
{
    return !word.isEmpty() && (word.front().isDigit() || word.front() == u'-');
}

/// As opposed to a row.
bool mayBeCell(QStringView text)
{
    if (text.size() <= 2 || (text.size() <= 3 && (text.front().isHighSurrogate() || text.front() == u'\\'))) {
        return true;
    }
    return text[0].isLetter() && text[1].isLetter() && text[0] != text[1] && text.back() != text[0] &&
           !text.contains(u' ') && meaningNamed(text);
}

class CellReader {
public:
    explicit CellReader(Alphabet& alphabet)
        : m_alphabet(alphabet)
    {
    }

    std::optional<CellList> read(Value group)
    {
        constexpr int mostRowsAhead = 3;
        m_list.cells.reserve(std::min(group.weight(), limits::boardSide));
        m_highestIndex = 16 * group.weight();
        Value previous;
        for (const Value item : group) {
            const Symbol symbol = symbolOf(item);
            if (symbol == 0 || m_longTexts >= mostRowsAhead + 2 * std::ssize(m_list.cells) / 3 || !put(symbol, item)) {
                return std::nullopt;
            }
            m_hasComputed = m_hasComputed || item.isComputed();
            previous = item;
        }
        const auto count = static_cast<int>(m_list.cells.size());
        if (count < 2 || 2 * m_longTexts >= count || (m_triples > 0 && m_triples == count)) {
            return std::nullopt;
        }
        m_list.line = group.line();
        if (count >= 15 && previous.line() != m_list.line) {
            const auto isOnFirstLine = [line = (*group.begin()).line()](Value item) { return item.line() == line; };
            m_list.typedWidth =
                static_cast<int>(std::ranges::distance(group.begin(), std::ranges::find_if_not(group, isOnFirstLine)));
        }
        m_list.fault = group.isCutShort()                              ? FoundGrid::Fault::CutShort
                       : m_hasComputed || (m_hasCalls && m_hasNumbers) ? FoundGrid::Fault::NotLiteral
                                                                       : FoundGrid::Fault::None;
        return std::move(m_list);
    }

private:
    bool put(Symbol symbol, Value item)
    {
        Row& cells = m_list.cells;
        if (item.key().isEmpty()) {
            if (cells.size() < longestCellList) {
                cells.push_back(symbol);
            }
            return true;
        }
        const int index = literals::smallNumberIn(item.key()).value_or(-1);
        // A few bytes must not stand for many cells.
        if (index < 0 || index > m_highestIndex) {
            return false;
        }
        m_list.isIndexed = true;
        m_list.countsFromOne = index > 0 && (cells.empty() || m_list.countsFromOne);
        while (std::ssize(cells) <= index) {
            cells.push_back(U' ');
        }
        cells[index] = symbol;
        return true;
    }

    /// Zero if it is no cell.
    Symbol symbolOf(Value item)
    {
        const QStringView spelling = item.spelling();
        if (item.isGroup()) {
            return item.weight() <= heaviestCell ? stackOf(item) : 0;
        }
        if (item.kind() == Value::Kind::Word) {
            m_hasNumbers = m_hasNumbers || startsNumber(spelling);
            if (spelling.size() == 1) {
                return spelling.front().unicode();
            }
            return isKeyword(spelling) ? 0 : m_alphabet.symbolFor(flagsOf(spelling));
        }
        if (spelling.size() == 1) {
            return spelling.front().unicode();
        }
        const bool isLong = !mayBeCell(spelling);
        const auto isOfName = [](QChar each) { return each.isLetterOrNumber() || each == u'_' || each == u'-'; };
        m_longTexts += isLong ? 1 : 0;
        if (isLong && (m_list.cells.empty() && spelling.front() == spelling.back())) {
            return 0;
        }
        return isLong && !std::ranges::all_of(spelling, isOfName) ? 0 : m_alphabet.symbolFor(item.toString());
    }

    /// `Tile.BOX | Tile.GOAL` is `BOX+GOAL`.
    static QString flagsOf(QStringView word)
    {
        if (!word.contains(u'|') && !word.contains(u'+')) {
            const QStringView part = lastPartOf(word);
            return QString::fromRawData(part.data(), part.size());
        }
        QStringList parts = word.toString().replace(u'|', u'+').split(u'+');
        for (QString& part : parts) {
            part = lastPartOf(QStringView(part).trimmed()).toString();
        }
        return parts.join(u'+');
    }

    /// Some games list what lies on each cell, as in `["G", "B"]`, or give it a flag, as in `{kind: 1, goal: true}`.
    Symbol stackOf(Value group)
    {
        const bool isCall = !group.spelling().isEmpty();
        m_hasCalls = m_hasCalls || isCall;
        if (const Value only = group.weight() == 1 && !isCall ? *group.begin() : Value(); only.spelling().size() == 1) {
            return only.spelling().front().unicode();
        }
        QStringList parts;
        if (isCall && (group.weight() == 0 || meaningNamed(group.spelling()))) {
            parts << lastPartOf(group.spelling()).toString();
        }
        for (const Value part : group) {
            const bool isLongText = part.kind() == Value::Kind::Text && !mayBeCell(part.spelling()) &&
                                    (part.key().isEmpty() || part.spelling().size() > longestKind);
            if (part.isGroup() || isLongText || part.key() == u"x" || part.key() == u"row") {
                return 0;
            }
            const bool isFlag = !part.key().isEmpty() && part.toBool();
            if (!isFalse(part.spelling())) {
                parts << (isFlag ? part.key() : lastPartOf(part.spelling())).toString();
            }
        }
        const Value first = group.at(0);
        const bool isPlace = isCall && parts.size() == 3 && group.weight() == 2 && first.toNumber();
        const bool isRecord = !first.key().isEmpty() && !startsNumber(first.key());
        m_triples += group.size() >= 3 && !isRecord ? 1 : 0;
        return isPlace || (group.size() > 3 && !isRecord) ? 0 : m_alphabet.symbolFor(parts.join(u'+'));
    }

    Alphabet& m_alphabet;
    CellList m_list;
    int m_highestIndex = 0;
    int m_longTexts = 0;
    int m_triples = 0; ///< If there are only such, they are the rows of a narrow grid.
    bool m_hasNumbers = false;
    bool m_hasCalls = false;
    bool m_hasComputed = false;
};

} // namespace

std::optional<CellList> cellListOf(literals::Value group, Alphabet& alphabet)
{
    return CellReader(alphabet).read(group);
}

QStringView lastPartOf(QStringView word)
{
    if (word.size() <= 2) {
        return word;
    }
    if (startsNumber(word)) {
        return word.endsWith(u".0") ? word.chopped(2) : word;
    }
    return word.sliced(std::max(word.lastIndexOf(u'.'), word.lastIndexOf(u':')) + 1);
}

QStringView baseNameOf(QStringView key)
{
    key = key.left(key.indexOf(u'['));
    while (!key.isEmpty() && (key.back().isDigit() || key.back() == u'_' || key.back() == u' ')) {
        key.chop(1);
    }
    return lastPartOf(key);
}

int widthByWalls(const Row& map)
{
    const std::size_t count = map.size();
    std::pair<double, int> best;
    for (std::size_t width = 3; width <= std::min<std::size_t>(count / 3, limits::boardSide); ++width) {
        if (count % width != 0) {
            continue;
        }
        Row around;
        std::size_t alike = 0;
        for (std::size_t index = 0; index < count && around.size() <= 2; ++index) {
            if (index < width || index + width >= count || index % width == 0 || index % width == width - 1) {
                gather(around, {&map[index], 1});
            }
            alike += index >= width && map[index] == map[index - width] ? 1 : 0;
        }
        const double likeness = static_cast<double>(alike) / static_cast<double>(count - width);
        if (around.size() <= 2) {
            best = std::max(best, {likeness - static_cast<double>(around.size()) + 3, static_cast<int>(width)});
        }
    }
    return best.second;
}

} // namespace puzzlewright::grids
