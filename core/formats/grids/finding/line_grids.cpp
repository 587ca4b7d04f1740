#include "core/formats/grids/finding/line_grids.h"

#include "core/formats/common/text_lines.h"
#include "core/formats/grids/finding/headings.h"
#include "core/formats/grids/finding/tables.h"

#include <algorithm>

namespace puzzlewright::grids {
namespace {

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

/// A table that was typed may have short rows.
void fillUp(FoundGrid& grid)
{
    const int width = std::min(widthOf(grid.rows), limits::boardSide);
    for (Row& row : grid.rows) {
        row.resize(std::max<std::size_t>(width, row.size()), U' ');
    }
    grid.isWholeTable = true;
}

/// Takes out each single empty line that has too few lines on both sides for a board: some files have one after
/// every row.
void closeUpRows(std::vector<TextLine>& lines)
{
    const auto isFilled = [](const TextLine& line) {
        return !line.text.trimmed().isEmpty() || line.text.contains(u'\t');
    };
    const auto isShortRun = [&isFilled](const auto& first, const auto& last) {
        const auto ahead = std::min<std::ptrdiff_t>(last - first, fewestRows);
        const auto length = std::find_if_not(first, first + ahead, isFilled) - first;
        return length > 0 && length < std::ptrdiff_t{fewestRows};
    };
    std::vector<TextLine> kept;
    kept.reserve(lines.size());
    for (auto line = lines.begin(); line != lines.end(); ++line) {
        if (isFilled(*line) || !isShortRun(std::reverse_iterator(line), lines.rend()) ||
            !isShortRun(line + 1, lines.end())) {
            kept.push_back(*line);
        }
    }
    lines = std::move(kept);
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
        row = markedCellsOf(line, search);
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

std::vector<FoundGrid> gridsInLines(std::span<const TextLine> lines, Search& search)
{
    const bool takesTables = search.form.tables != Form::Tables::Trimmed;
    std::vector<Row> rows = takesTables ? cellsOfTables(lines, search) : cellsOfParagraphs(lines, search);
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
        if (takesTables) {
            fillUp(grid);
        } else if (isOfCharacters && search.findings.setting == Setting::PlainText &&
                   isPlainlyTable(lines.subspan(first, end - first))) {
            grid.fault = FoundGrid::Fault::Other; // Its marks would pass for floor, or for walls.
        }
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
        search.work += line.size();
        lines.push_back({line, static_cast<int>(lines.size()) + 1});
        return lines.size() <= mostLines;
    });
    const bool isCutShort = lines.size() > mostLines;
    search.openings.isPartial = search.openings.isPartial || isCutShort;
    closeUpRows(lines);
    if (search.isTrial() && search.form.cellMark == 0) {
        noteTables(lines, search.openings);
    }
    std::vector<FoundGrid> grids = gridsInLines(lines, search);
    if (isCutShort && grids.size() > 1) { // The last may be cut short.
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
