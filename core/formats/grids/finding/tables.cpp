#include "core/formats/grids/finding/tables.h"

#include "core/formats/grids/symbol_names.h"

#include <algorithm>

namespace puzzlewright::grids {
namespace {

constexpr QStringView spreadsheetMarks = u",;\t";
constexpr qsizetype longestCell = 16;
constexpr qsizetype longestSymbol = 2; // More is a word.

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

struct CellTally {
    int all = 0;
    int written = 0; ///< If only with a space.
    int filled = 0;
    qsizetype widest = 0;
};

CellTally tallyOfCells(QStringView line, QChar mark)
{
    CellTally tally;
    if (line.contains(mark)) {
        forEachCell(line, mark.unicode(), [&tally](QStringView cell) {
            ++tally.all;
            tally.written += cell.isEmpty() ? 0 : 1;
            tally.filled += cell.isEmpty() || cell == u" " ? 0 : 1;
            tally.widest = std::max(tally.widest, cell.size());
        });
    }
    return tally;
}

bool isEmptyRow(QStringView line, QChar mark)
{
    return line.contains(mark) &&
           std::ranges::all_of(line, [mark](QChar each) { return each == mark || each.isSpace(); });
}

/// With no walls to go by, a title is told by its words: several in a cell, or one by itself that names no cell.
bool isTableRow(QStringView line, QChar mark)
{
    const CellTally tally = tallyOfCells(line, mark);
    const bool mayBeTitle = tally.filled == 1 && (!line.startsWith(mark) || tally.all == 2);
    bool isRow = tally.all > 0;
    forEachCell(line, mark.unicode(), [&](QStringView cell) {
        isRow = isRow && (cell.size() <= longestSymbol || isNumber(cell) ||
                          (!cell.contains(u' ') && (!mayBeTitle || meaningNamed(cell))));
    });
    return isRow;
}

} // namespace

Row markedCellsOf(QStringView line, Search& search)
{
    Row row;
    row.reserve(line.size() / 2 + 1);
    forEachCell(line, search.form.cellMark, [&](QStringView cell) { row += search.findings.alphabet.symbolFor(cell); });
    return row;
}

void noteCellMarks(QStringView line, Openings& openings)
{
    ++openings.lines;
    for (const QChar mark : QStringView(u",;\t| ")) {
        // Spaced letters keep their columns, and so their blanks, if they are taken as they stand.
        if (const CellTally tally = tallyOfCells(line, mark);
            tally.written >= 3 && tally.widest <= longestCell && (mark != u' ' || tally.widest > 1)) {
            ++openings.cellMarks[mark.unicode()];
        }
    }
}

void noteTables(std::span<const TextLine> lines, Openings& openings)
{
    for (const QChar mark : spreadsheetMarks) {
        std::size_t rows = 0;
        bool hasBlanks = false;
        for (const TextLine& line : lines) {
            const CellTally tally = tallyOfCells(line.text, mark);
            // Tabs may only indent a board, and a mark may end each line.
            if (tally.all > 0 && tally.widest <= (tally.filled > 1 ? longestCell : longestSymbol)) {
                ++rows;
                hasBlanks =
                    hasBlanks || (tally.all >= 3 && tally.all - tally.filled > (line.text.endsWith(mark) ? 1 : 0));
            }
        }
        if (rows >= fewestRows && hasBlanks) {
            openings.tableMarks[mark.unicode()] += static_cast<int>(rows);
        }
    }
}

bool isPlainlyTable(std::span<const TextLine> lines)
{
    const QStringView first = lines.front().text;
    const auto isAsLong = [first](const TextLine& line) { return line.text.size() == first.size(); };
    return std::ranges::any_of(spreadsheetMarks, [&](QChar mark) {
        const auto isOfSymbols = [mark](const TextLine& line) {
            const CellTally tally = tallyOfCells(line.text, mark);
            return tally.all > 0 && tally.widest <= 1;
        };
        const auto hasAsMany = [&](const TextLine& line) { return line.text.count(mark) == first.count(mark); };
        // A rectangle of characters, in which that one is the floor, has no two things side by side by chance.
        return std::ranges::all_of(lines, isOfSymbols) &&
               (std::ranges::all_of(lines, hasAsMany) || !std::ranges::all_of(lines, isAsLong));
    });
}

std::vector<Row> cellsOfTables(std::span<const TextLine> lines, Search& search)
{
    const QChar mark = search.form.cellMark;
    std::vector<Row> rows;
    rows.reserve(lines.size());
    for (const TextLine& line : lines) {
        const QStringView text = line.text.left(longestLine);
        const bool parts = search.form.tables == Form::Tables::PartedByEmptyRows && isEmptyRow(text, mark);
        rows.push_back(!parts && isTableRow(text, mark) ? markedCellsOf(text, search) : Row());
    }
    return rows;
}

void keepEmptyRows(std::span<const TextLine> lines, QChar mark, std::vector<Row>& rows, std::vector<bool>& isRow)
{
    std::size_t first = 0; // Of the last rows that go together.
    std::size_t end = 0;
    const auto isEmpty = [mark](const TextLine& line) { return isEmptyRow(line.text, mark); };
    for (std::size_t next = 0; next < rows.size(); ++next) {
        const std::size_t nextFirst = next;
        while (next < rows.size() && isRow[next] && !rows[next].empty()) {
            ++next;
        }
        if (next == nextFirst) {
            continue;
        }
        const bool goesOn = end > 0 && std::min(end - first, next - nextFirst) < fewestRows &&
                            std::ranges::all_of(lines.subspan(end, nextFirst - end), isEmpty);
        for (; goesOn && end < nextFirst; ++end) {
            rows[end] = Row{U' '};
            isRow[end] = true;
        }
        first = goesOn ? first : nextFirst;
        end = next;
    }
}

} // namespace puzzlewright::grids
