#include "core/formats/grids/finding/line_grids.h"

#include "core/base/limits.h"
#include "core/formats/common/text_lines.h"
#include "core/formats/grids/finding/headings.h"

#include <algorithm>

namespace puzzlewright::grids {
namespace {

constexpr qsizetype longestLine = 16 * limits::boardSide * limits::boardSide;
constexpr std::size_t fewestRows = 3;

Row charactersOf(QStringView line)
{
    Row row(line.size(), 0);
    std::size_t count = 0;
    for (const QChar* at = line.begin(); at != line.end(); ++at) {
        if (at->unicode() < 128) {
            row[count++] = at->unicode();
        } else if (at->isHighSurrogate() && at + 1 != line.end()) {
            row[count++] = QChar::surrogateToUcs4(at[0], at[1]);
            ++at;
        } else if (*at != emojiStyle) {
            row[count++] = at->isSpace() ? U' ' : Symbol{at->unicode()};
        }
    }
    row.resize(count);
    return row;
}

QStringView bareCell(QStringView cell)
{
    cell = cell.size() == 1 && cell.front() != u'\t' ? cell : cell.trimmed();
    if (cell.size() > 2 && cell.endsWith(u".0") && cell.front().isDigit()) {
        return cell.chopped(2);
    }
    return cell.size() >= 2 && cell.front() == u'"' && cell.back() == u'"' ? cell.sliced(1).chopped(1) : cell;
}

/// Any number of spaces is one mark.
template <typename Visit>
void forEachCell(QStringView line, char16_t mark, Visit visit)
{
    const QChar* first = line.begin();
    for (const QChar* at = first;; ++at) {
        if (at == line.end() || *at == mark || (mark == u' ' && *at == u'\t')) {
            if (mark != u' ' || at != first) {
                visit(bareCell(QStringView(first, at)));
            }
            if (at == line.end()) {
                return;
            }
            first = at + 1;
        }
    }
}

QString titleIn(QStringView line)
{
    while (!line.isEmpty() && (line.front() == u';' || line.front().isSpace())) {
        line = line.sliced(1);
    }
    const bool isRule = std::ranges::none_of(line, [](QChar each) { return each.isLetterOrNumber(); });
    return isRule || isPairOfNumbers(line) ? QString() : line.trimmed().toString();
}

/// A line's cells, or none if its paragraph is too short to hold a board.
std::vector<Row> cellsOfParagraphs(std::span<const TextLine> lines, Search& search)
{
    const auto isBreak = [](const TextLine& line) {
        const QStringView bare = line.text.trimmed();
        return bare.isEmpty() || (bare.startsWith(u"::") && !bare.endsWith(u':'));
    };
    std::vector<Row> rows(lines.size());
    for (auto first = lines.begin(); first != lines.end();) {
        const auto end = std::find_if(first, lines.end(), isBreak);
        for (auto line = first; line != end && end - first >= std::ptrdiff_t{fewestRows}; ++line) {
            rows[line - lines.begin()] = cellsOfLine(line->text, search);
            if (search.isTrial()) {
                noteCellMarks(line->text, search.openings);
            }
        }
        first = std::find_if_not(end, lines.end(), isBreak);
    }
    return rows;
}

/// A table's row of empty cells parts two boards, unless what is on one side of it is too short to be one.
void keepEmptyRows(std::span<const TextLine> lines, QChar mark, std::vector<Row>& rows, std::vector<bool>& isRow)
{
    std::size_t first = 0; // Of the last rows that go together.
    std::size_t end = 0;
    const auto isEmptyRow = [mark](const TextLine& line) {
        return line.text.contains(mark) &&
               std::ranges::all_of(line.text, [mark](QChar each) { return each == mark || each.isSpace(); });
    };
    for (std::size_t next = 0; next < rows.size(); ++next) {
        const std::size_t nextFirst = next;
        while (next < rows.size() && isRow[next] && !rows[next].empty()) {
            ++next;
        }
        if (next == nextFirst) {
            continue;
        }
        const bool goesOn = end > 0 && std::min(end - first, next - nextFirst) < fewestRows &&
                            std::ranges::all_of(lines.subspan(end, nextFirst - end), isEmptyRow);
        for (; goesOn && end < nextFirst; ++end) {
            rows[end] = Row{U' '};
            isRow[end] = true;
        }
        first = goesOn ? first : nextFirst;
        end = next;
    }
}

/// Each cell is drawn twice as wide, as in `##  []##`.
bool mayBeDoubleWidth(const FoundGrid& grid)
{
    return std::ranges::all_of(grid.rows, [](const Row& row) { return row.size() % 2 == 0 && row.size() >= 6; });
}

} // namespace

Row cellsOfLine(QStringView line, Search& search)
{
    Alphabet& alphabet = search.findings.alphabet;
    line = line.left(longestLine);
    Row row;
    if (search.form.cellMark != 0) {
        row.reserve(line.size() / 2 + 1);
        forEachCell(line, search.form.cellMark, [&](QStringView cell) { row += alphabet.symbolFor(cell); });
    } else if (search.form.cellWidth > 1) {
        for (qsizetype at = 0; at < line.size(); at += search.form.cellWidth) {
            row += alphabet.symbolFor(line.mid(at, search.form.cellWidth).trimmed());
        }
    } else {
        row = charactersOf(line);
    }
    while (!row.empty() && (row.back() == U' ' || row.back() == U'\t')) {
        row.pop_back();
    }
    return row;
}

void noteCellMarks(QStringView line, Openings& openings)
{
    constexpr qsizetype longestCell = 16;
    ++openings.lines;
    for (const QChar mark : QStringView(u",;\t| ")) {
        int cells = 0;
        qsizetype widest = 0;
        if (line.contains(mark)) {
            forEachCell(line, mark.unicode(), [&](QStringView cell) {
                cells += cell.isEmpty() ? 0 : 1;
                widest = std::max(widest, cell.size());
            });
        }
        // Spaced letters keep their columns, and so their blanks, if they are taken as they stand.
        if (cells >= 3 && widest <= longestCell && (mark != u' ' || widest > 1)) {
            ++openings.cellMarks[mark.unicode()];
        }
    }
}

std::vector<FoundGrid> gridsInLines(std::span<const TextLine> lines, Search& search)
{
    std::vector<Row> rows = cellsOfParagraphs(lines, search);
    std::vector<bool> isRow = search.form.hasHeadings ? rowsAmong(rows) : std::vector<bool>(rows.size(), true);
    if (search.form.cellMark != 0 && search.form.cellMark != u' ') {
        keepEmptyRows(lines, search.form.cellMark, rows, isRow);
    }
    const bool isOfCharacters = search.form.cellMark == 0 && search.form.cellWidth == 1;
    std::vector<FoundGrid> grids;
    QStringView heading;
    for (std::size_t first = 0; first < rows.size() && grids.size() <= limits::levelsInPack;) {
        std::size_t end = first;
        while (end < rows.size() && isRow[end] && !rows[end].empty()) {
            ++end;
        }
        if (end - first < fewestRows) {
            search.openings.hasHeadings = search.openings.hasHeadings || !rows[first].empty();
            heading = lines[first].text.trimmed().isEmpty() ? heading : lines[first].text;
            ++first;
            continue;
        }
        FoundGrid& grid = grids.emplace_back();
        grid.form = isOfCharacters ? FoundGrid::Form::Text : FoundGrid::Form::Cells;
        grid.rows.assign(std::move_iterator(rows.begin() + first), std::move_iterator(rows.begin() + end));
        grid.file = search.file;
        grid.line = lines[first].number;
        grid.lastLine = lines[end - 1].number;
        grid.title = search.findings.setting == Setting::Program ? titleIn(std::exchange(heading, {})) : QString();
        grid.noteSymbols();
        search.openings.mayBeDoubleWidth = search.openings.mayBeDoubleWidth || mayBeDoubleWidth(grid);
        first = end;
    }
    return grids;
}

void findLineGrids(QStringView text, Search& search)
{
    constexpr std::size_t linesToGrid = 15;
    std::vector<FoundGrid>& all = search.findings.grids;
    const std::size_t mostLines = search.isTrial() ? linesToGrid * search.mostGrids : limits::textFileLines;
    std::vector<TextLine> lines;
    forEachLine(text, [&](QStringView line) {
        lines.push_back({line, static_cast<int>(lines.size()) + 1});
        return lines.size() <= mostLines;
    });
    search.openings.isPartial = search.openings.isPartial || lines.size() > mostLines;
    std::vector<FoundGrid> grids = gridsInLines(lines, search);
    if (lines.size() > mostLines && grids.size() > 1) { // The last may be cut short.
        grids.pop_back();
    }
    for (FoundGrid& grid : grids) { // Wrapped moves have no walls at their ends.
        const auto isWalled = [](const Row& row) {
            return row.back() == U' ' || row[row.find_first_not_of(U" \t")] == row.back();
        };
        grid.family = 4 * std::ranges::count_if(grid.rows, isWalled) >= 3 * std::ssize(grid.rows) ? 1 : 0;
    }
    all.insert(all.end(), std::move_iterator(grids.begin()), std::move_iterator(grids.end()));
}

} // namespace puzzlewright::grids
