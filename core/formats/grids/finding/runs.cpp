#include "core/formats/grids/finding/runs.h"

#include "core/base/limits.h"
#include "core/formats/common/text_lines.h"
#include "core/formats/grids/finding/tables.h"
#include "core/formats/grids/literals/tokens.h"
#include "core/formats/sok/run_length.h"

#include <algorithm>
#include <numeric>

namespace puzzlewright::grids {
namespace {

constexpr std::size_t smallestMap = 9;

std::size_t symbolCountOf(const Row& row)
{
    Row symbols;
    gather(symbols, row);
    return symbols.size();
}

/// The first row of a board is all walls and void, and a whole map has more.
bool areFlatMaps(const std::vector<CellList>& lists, bool isListed, Search& search)
{
    constexpr std::size_t smallestLevel = 15;
    const auto isLong = [](const CellList& list) { return list.cells.size() >= smallestLevel; };
    search.openings.hasLongRows = search.openings.hasLongRows || isListed || std::ranges::any_of(lists, isLong);
    if (search.form.lists != Form::Lists::AsTheyLook && lists.size() > 1) {
        return search.form.lists == Form::Lists::FlatMaps;
    }
    const auto holdsLevel = [&](const CellList& list) { return isLong(list) && symbolCountOf(list.cells) >= 4; };
    const int width = search.flatWidth > 0 ? search.flatWidth : ArrayLayout::defaultWidth;
    return isListed || lists.size() == 1 || std::ranges::all_of(lists, holdsLevel) ||
           (std::ssize(lists.front().cells) >= 3 * width && symbolCountOf(lists.front().cells) > 2);
}

std::vector<FoundGrid> flatMapsOf(std::vector<CellList> lists, bool isListed, const Search& search)
{
    std::vector<FoundGrid> maps;
    for (CellList& list : lists) {
        if ((isListed || list.cells.size() >= smallestMap) && maps.size() <= search.mostGrids) {
            FoundGrid& map = maps.emplace_back(FoundGrid{.form = FoundGrid::Form::Flat,
                                                         .line = list.line,
                                                         .ownWidth = list.typedWidth,
                                                         .fault = list.fault,
                                                         .isListed = isListed});
            map.rows.push_back(std::move(list.cells));
            map.noteSymbols();
        }
    }
    return maps;
}

void putInOrder(ListRun& run)
{
    if (run.indices.size() == run.lists.size() && !std::ranges::is_sorted(run.indices)) {
        std::multimap<int, CellList> sorted;
        for (std::size_t index = 0; index < run.lists.size(); ++index) {
            sorted.emplace(run.indices[index], std::move(run.lists[index]));
        }
        std::ranges::transform(sorted, run.lists.begin(), [](auto& entry) { return std::move(entry.second); });
    }
    const auto countsFromZero = [](const CellList& list) { return !list.countsFromOne && list.isIndexed; };
    if (std::ranges::none_of(run.lists, countsFromZero)) {
        for (CellList& list : run.lists) {
            list.cells.erase(0, list.countsFromOne ? 1 : 0);
        }
    }
}

/// Kotlin's `trimMargin` drops a `|` before each line, and Rust the indentation after a backslash in the `source`.
void removeMargin(std::span<TextLine> lines, QStringView source)
{
    const auto hasBar = [](const TextLine& line) {
        const QStringView bare = line.text.trimmed();
        return bare.isEmpty() || (bare.startsWith(u'|') && !bare.endsWith(u'|'));
    };
    if (std::ranges::all_of(lines, hasBar)) {
        for (TextLine& line : lines) {
            line.text = line.text.sliced(line.text.indexOf(u'|') + 1);
        }
    } else if (!lines.front().text.startsWith(u' ') && (source.contains(u"\\\n") || source.contains(u"\\\r"))) {
        qsizetype margin = source.size();
        for (const auto& [text, number] : lines.subspan(1)) {
            const QStringView bare = text.trimmed();
            margin = bare.isEmpty() ? margin : std::min<qsizetype>(margin, bare.data() - text.data());
        }
        for (TextLine& line : lines.subspan(1)) {
            line.text = line.text.mid(margin);
        }
    }
}

void noteRowMarks(QStringView text, Openings& openings)
{
    constexpr qsizetype smallestLevel = 9;
    if (text.size() >= smallestLevel) {
        ++openings.longStrings;
        for (const QChar mark : QStringView(u"|/,;!:~ ")) {
            openings.rowMarks[mark.unicode()] += text.count(mark) >= 2 && (mark != u' ' || text.size() > 24) ? 1 : 0;
        }
    }
}

/// As in `5#|#@$.#|5#`.
bool hasRunLengths(QStringView text)
{
    constexpr std::int64_t longest = 2 * limits::boardSide * limits::boardSide;
    const auto isUsual = [](QChar each) { return each.isDigit() || QStringView(u"#@+$*. -_|()").contains(each); };
    const auto isAsciiDigit = [](QChar each) { return each >= u'0' && each <= u'9'; };
    return text.contains(u'#') && std::ranges::any_of(text, isAsciiDigit) && std::ranges::all_of(text, isUsual) &&
           std::ranges::all_of(text, [](QChar each) { return each.unicode() < 128; }) &&
           decodedLength(text).value_or(longest) < longest;
}

} // namespace

std::vector<FoundGrid> gridsInLists(ListRun run, Search& search)
{
    putInOrder(run);
    if (areFlatMaps(run.lists, run.isListed && !run.areRows, search) && !run.areRows) {
        return flatMapsOf(std::move(run.lists), run.isListed, search);
    }
    FoundGrid grid{.form = FoundGrid::Form::Cells, .line = run.lists.front().line, .isListed = run.isListed};
    grid.rows.reserve(run.lists.size());
    for (CellList& list : run.lists) {
        grid.fault = std::max(grid.fault, list.fault);
        grid.rows.push_back(std::move(list.cells));
    }
    grid.noteSymbols();
    std::vector<FoundGrid> grids;
    if (grid.isListed || (widthOf(grid.rows) >= 3 && widthOf(grid.rows) * grid.rows.size() >= smallestMap)) {
        grids.push_back(std::move(grid));
    }
    return grids;
}

std::vector<FoundGrid> gridsInStrings(std::span<const TextLine> strings, Search& search)
{
    const auto isLong = [](const TextLine& string) { return string.text.size() >= qsizetype{smallestMap}; };
    const auto listOf = [&search](const TextLine& string) {
        return CellList{.cells = cellsOfLine(string.text, search), .line = string.number};
    };
    const bool areRows =
        strings.size() >= 3 && (!std::ranges::all_of(strings, isLong) ||
                                !areFlatMaps({listOf(strings.front()), listOf(strings.back())}, false, search));
    if (areRows) {
        return gridsInLines(strings, search);
    }
    std::vector<CellList> lists;
    for (const TextLine& string : strings) {
        if (isLong(string)) {
            lists.push_back(listOf(string));
        }
        if (search.isTrial() && isLong(string)) {
            noteCellMarks(string.text, search.openings);
        }
    }
    std::vector<FoundGrid> maps = flatMapsOf(std::move(lists), false, search);
    std::erase_if(maps, [](const FoundGrid& map) { // Those that are words.
        return !map.mayBeBoard() || 3 * map.symbols.size() > map.rows.front().size();
    });
    return maps;
}

std::vector<TextLine> linesOfString(QStringView typed, int number, QStringList& kept, Search& search)
{
    QStringView text = typed.contains(u'\\') ? kept.emplace_back(literals::unescaped(typed)) : typed;
    const bool hasLineEnds = text.contains(u'\n') || text.contains(u'\r');
    const QChar mark = search.form.rowMark;
    if (search.isTrial() && !hasLineEnds) {
        noteRowMarks(text, search.openings);
    }
    if (!hasLineEnds && (mark.isNull() || !text.contains(mark))) {
        return {{text, number}};
    }
    if (!hasLineEnds) {
        QString whole = mark == u'|' && search.cellsLeft > 0 && hasRunLengths(text)
                            ? QString::fromStdString(runLengthDecoded(text))
                            : text.toString();
        search.cellsLeft -= whole.size() - text.size();
        text = kept.emplace_back(std::move(whole.replace(mark, u'\n')));
    }
    std::vector<TextLine> lines;
    const int step = typed.contains(u'\n') || typed.contains(u'\r') ? 1 : 0;
    forEachLine(text, [&](QStringView line) {
        lines.push_back({line, number + step * static_cast<int>(lines.size())});
        return lines.size() <= limits::textFileLines;
    });
    if (lines.size() >= 3) {
        removeMargin(lines, typed);
    }
    return lines;
}

} // namespace puzzlewright::grids
