#include "core/formats/grids/line_grids.h"

#include "core/base/limits.h"
#include "core/formats/common/text_lines.h"
#include "core/formats/grids/symbol_names.h"

#include <QStringTokenizer>

namespace puzzlewright::grids {
namespace {

using Paragraph = std::span<const TextLine>;

constexpr qsizetype longestLine = 16 * limits::boardSide;
constexpr char16_t emojiStyle = 0xfe0f;
constexpr std::u32string_view blanks = U" \t";

Row charactersOf(QStringView line)
{
    Row row;
    row.reserve(line.size());
    for (qsizetype at = 0; at < line.size(); ++at) {
        if (line[at].isHighSurrogate() && at + 1 < line.size()) {
            row += QChar::surrogateToUcs4(line[at], line[at + 1]);
            ++at;
        } else if (line[at] != emojiStyle) {
            row += line[at].isSpace() && line[at] != u'\t' ? U' ' : Symbol{line[at].unicode()};
        }
    }
    row.erase(row.find_last_not_of(blanks) + 1);
    return row;
}

QStringView bareCell(QStringView cell)
{
    cell = cell.trimmed();
    if (cell.size() > 2 && cell.endsWith(u".0") && cell.front().isDigit()) {
        return cell.chopped(2);
    }
    return cell.size() >= 2 && cell.front() == u'"' && cell.back() == u'"' ? cell.sliced(1).chopped(1) : cell;
}

bool isCell(QStringView text)
{
    constexpr qsizetype longestNumber = 4;
    return text.size() == 1 || (text.size() <= longestNumber && isNumber(text)) ||
           (!text.contains(u' ') && cellNamed(text));
}

auto cellsIn(QStringView line, QChar separator)
{
    return line.left(longestLine).tokenize(separator, separator == u' ' ? Qt::SkipEmptyParts : Qt::KeepEmptyParts);
}

/// Spaces count only between numbers of several digits. Other spaced cells keep their columns, and so their blanks.
bool isSeparatedBy(QStringView line, QChar separator)
{
    int cells = 0;
    bool hasWideCell = false;
    for (const QStringView part : cellsIn(line, separator)) {
        const QStringView cell = bareCell(part);
        if (!cell.isEmpty() && !isCell(cell)) {
            return false;
        }
        cells += cell.isEmpty() ? 0 : 1;
        hasWideCell = hasWideCell || cell.size() > 1;
    }
    return cells >= 3 && (separator != u' ' || hasWideCell);
}

std::optional<QChar> separatorOf(Paragraph paragraph)
{
    const Paragraph head = paragraph.first(std::min<std::size_t>(paragraph.size(), 6));
    const auto isSolid = [](const TextLine& line) {
        return !line.text.trimmed().contains(u' ') && mayBeRim(line.text);
    };
    for (const QChar separator : QStringView(u",;\t ")) {
        const auto isSeparated = [separator](const TextLine& line) {
            return line.text.contains(separator) && isSeparatedBy(line.text, separator);
        };
        if ((separator != u' ' || std::ranges::none_of(head, isSolid)) && std::ranges::any_of(head, isSeparated)) {
            return separator;
        }
    }
    return std::nullopt;
}

/// Empty for a line that is no row.
Row separatedRow(QStringView line, QChar separator, Alphabet& alphabet)
{
    Row row;
    int lead = 0; // Of cells over other words.
    for (const QStringView part : cellsIn(line, separator)) {
        const QStringView cell = bareCell(part);
        lead += cell.isEmpty() ? 0 : isCell(cell) ? 1 : -1;
        row += alphabet.symbolFor(cell);
    }
    row.erase(row.find_last_not_of(U' ') + 1);
    return lead > 0 && row.size() > 1 ? row : Row();
}

/// Leaves only those of a paragraph's lines that are rows. These begin and end with what its rims are made of.
class RowSieve {
public:
    RowSieve(Paragraph paragraph, std::vector<Row>& lines)
        : m_lines(lines)
    {
        Row ends; // Of lines with several symbols: a rule of dashes is no rim.
        Row inRims;
        for (std::size_t index = 0; index < lines.size(); ++index) {
            const std::u32string_view line = bare(lines[index]);
            if (line.find_first_not_of(line.substr(0, 1)) != line.npos) {
                ends += holds(ends, line.front()) ? Row() : Row{line.front()};
                ends += holds(ends, line.back()) ? Row() : Row{line.back()};
            }
            if (mayBeRim(paragraph[index].text)) {
                gather(inRims, line);
            }
        }
        std::ranges::copy_if(inRims, std::back_inserter(m_rim), [&ends](Symbol symbol) { return holds(ends, symbol); });
    }

    void sift()
    {
        std::vector<bool> isRow;
        for (const Row& line : m_lines) {
            isRow.push_back(line.size() >= 3 && holds(m_rim, bare(line).front()) && holds(m_rim, line.back()));
            if (isRow.back()) {
                gather(m_known, line);
            }
        }
        for (std::size_t index = 0; index < m_lines.size(); ++index) {
            const bool followsRow = index > 0 && !m_lines[index - 1].empty();
            const bool leadsRow = index + 1 < m_lines.size() && isRow[index + 1];
            if (!isRow[index] && !((followsRow || leadsRow) && isOpenRow(m_lines[index], followsRow && leadsRow))) {
                m_lines[index].clear();
            }
        }
    }

private:
    static std::u32string_view bare(std::u32string_view line)
    {
        return line.substr(std::min(line.size(), line.find_first_not_of(blanks)));
    }

    /// To leave out a row that lacks a wall at one end would cut its board in two.
    [[nodiscard]] bool isOpenRow(const Row& line, bool isBetweenRows) const
    {
        Row known = m_known;
        gather(known, line);
        return line.size() >= 3 && line.find_first_of(m_rim) != Row::npos &&
               known.size() - m_known.size() <= (isBetweenRows ? 2 : 0);
    }

    std::vector<Row>& m_lines;
    Row m_rim;
    Row m_known{blanks};
};

QString titleIn(QStringView line)
{
    while (!line.isEmpty() && (line.front() == u';' || line.front().isSpace())) {
        line = line.sliced(1);
    }
    return line.trimmed().toString();
}

/// `heading` is the last line of words, which the next grid takes.
void addGridsOf(Paragraph paragraph, QStringView& heading, Findings& findings)
{
    const auto isRim = [](const TextLine& line) { return mayBeRim(line.text); };
    const std::optional<QChar> separator = paragraph.size() >= 3 ? separatorOf(paragraph) : std::nullopt;
    if (!separator && (paragraph.size() < 3 || std::ranges::none_of(paragraph, isRim))) {
        heading = paragraph.back().text;
        return;
    }
    std::vector<Row> rows;
    rows.reserve(paragraph.size());
    for (const TextLine& line : paragraph) {
        rows.push_back(separator ? separatedRow(line.text, *separator, findings.alphabet)
                                 : charactersOf(line.text.left(longestLine)));
    }
    if (!separator) {
        RowSieve(paragraph, rows).sift();
    }
    for (auto first = rows.begin(); first != rows.end();) {
        const auto end = std::find_if(first, rows.end(), [](const Row& row) { return row.empty(); });
        if (end - first >= 3) {
            FoundGrid& grid = findings.grids.emplace_back();
            grid.form = separator ? FoundGrid::Form::Cells : FoundGrid::Form::Text;
            grid.rows.assign(std::move_iterator(first), std::move_iterator(end));
            grid.line = paragraph[first - rows.begin()].number;
            grid.lastLine = paragraph[end - 1 - rows.begin()].number;
            grid.title = titleIn(std::exchange(heading, {}));
            grid.noteSymbols();
        }
        if (end == rows.end()) {
            break;
        }
        heading = paragraph[end - rows.begin()].text;
        first = end + 1;
    }
}

} // namespace

bool mayBeRim(QStringView line)
{
    Row symbols;
    int count = 0;
    for (qsizetype at = 0; at < line.size() && symbols.size() <= 2; ++at) {
        // Of a character in two halves, the second tells it from others.
        if (!line[at].isSpace() && !line[at].isHighSurrogate() && line[at] != emojiStyle) {
            ++count;
            symbols += holds(symbols, line[at].unicode()) ? Row() : Row{line[at].unicode()};
        }
    }
    return count >= 3 && symbols.size() <= 2;
}

void findLineGrids(std::span<const TextLine> lines, Findings& findings)
{
    const auto isBreak = [](const TextLine& line) {
        return line.text.trimmed().isEmpty() || line.text.trimmed().startsWith(u"::") || isPairOfNumbers(line.text);
    };
    QStringView heading;
    for (auto first = lines.begin(); first != lines.end() && findings.grids.size() <= limits::levelsInPack;) {
        const auto end = std::find_if(first, lines.end(), isBreak);
        if (first != end) {
            addGridsOf({first, end}, heading, findings);
        }
        first = std::find_if_not(end, lines.end(), isBreak);
    }
}

Findings findLineGrids(QStringView text)
{
    std::vector<TextLine> lines;
    forEachLine(text, [&lines](QStringView line) {
        lines.push_back({line, static_cast<int>(lines.size()) + 1});
        return lines.size() <= limits::textFileLines;
    });
    Findings findings;
    findLineGrids(lines, findings);
    return findings;
}

} // namespace puzzlewright::grids
