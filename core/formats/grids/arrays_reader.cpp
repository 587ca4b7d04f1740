#include "core/base/limits.h"
#include "core/formats/common/source.h"
#include "core/formats/common/text_board.h"
#include "core/formats/grids/arrays.h"
#include "core/formats/grids/number_arrays.h"
#include "core/formats/sok/sok_boards.h"

#include <QRegularExpression>

namespace puzzlewright {
namespace {

struct Arrays {
    Q_DECLARE_TR_FUNCTIONS(Arrays)
};

using NumberRows = std::vector<std::span<const int>>;

/// The arrays that stand side by side.
struct Lists {
    std::vector<const NumberArray*> maps;
    std::vector<int> starts;
    std::vector<int> boxCounts;
};

/// An array of arrays is a list of flat maps, or one map in rows.
bool isOneMap(const NumberArray& array, const Lists& lists, int width)
{
    if (array.depth() != 2) {
        return array.depth() == 1;
    }
    if (!lists.starts.empty()) {
        return lists.starts.size() == 1 && array.children.size() > 1;
    }
    const auto isShort = [width](const NumberArray& row) { return std::ssize(row.numbers) < 3 * width; };
    return array.children.size() > 1 && std::ranges::all_of(array.children, isShort);
}

Lists listsIn(const Literals& literals, int width)
{
    constexpr std::size_t smallestMap = 9;
    Lists lists;
    std::vector<const NumberArray*> named;
    std::vector<const NumberArray*> others;
    for (const NumberArray& array : literals.arrays) {
        if (array.name == u"origin") {
            lists.starts = array.numbers;
        } else if (array.name == u"goallist") {
            lists.boxCounts = array.numbers;
        } else if (array.depth() > 1 || array.numbers.size() >= smallestMap) {
            (array.name == u"builder" ? named : others).push_back(&array);
        }
    }
    for (const NumberArray* array : named.empty() ? others : named) {
        if (isOneMap(*array, lists, width)) {
            lists.maps.push_back(array);
        } else {
            std::ranges::transform(array->children, std::back_inserter(lists.maps),
                                   [](const auto& map) { return &map; });
        }
    }
    return lists;
}

NumberRows rowsOf(const NumberArray& map, int width)
{
    NumberRows rows;
    for (const NumberArray& row : map.children) {
        rows.emplace_back(row.numbers);
    }
    for (std::span<const int> rest(map.numbers); !rest.empty(); rest = rest.subspan(rows.back().size())) {
        rows.push_back(rest.first(std::min<std::size_t>(width, rest.size())));
    }
    return rows;
}

Result<Board> boardOf(const NumberArray& map, const ArrayLayout& layout)
{
    if (!map.isPure || map.depth() > 2 || !std::ranges::all_of(map.children, &NumberArray::isPure)) {
        return failure(Error{Arrays::tr("The map holds something other than whole numbers.")});
    }
    const NumberRows rows = rowsOf(map, layout.width);
    const std::size_t width = std::ranges::max(rows, {}, &std::span<const int>::size).size();
    if (std::max(width, rows.size()) > limits::boardSide) {
        return failure(boardTooLarge());
    }
    Board board(static_cast<int>(width), static_cast<int>(rows.size()));
    for (const Point point : board.bounds()) {
        if (point.x >= std::ssize(rows[point.y])) {
            continue;
        }
        const auto cell = layout.legend.find(rows[point.y][point.x]);
        if (cell == layout.legend.end()) {
            return failure(Error{Arrays::tr("The number %1 is not in the legend %2. Set the file's own legend.")
                                     .arg(rows[point.y][point.x])
                                     .arg(legendText(layout.legend))});
        }
        if (hasStart(*cell) && board.start()) {
            return failure(Error{Arrays::tr("The map has several starts. Is the legend right?")});
        }
        board.set(point, *cell);
    }
    return board;
}

void placeStart(Board& board, std::optional<int> index, int line, PackCollector& collector)
{
    const Point point = index && *index >= 0 ? Point{*index % board.width(), *index / board.width()} : Point{-1, -1};
    if (isFree(board.at(point))) {
        board.set(point, withStart(board.at(point)));
    } else if (index) {
        collector.warn(Arrays::tr("The start %1 in “origin” is not on free floor. Are the width and the legend right?")
                           .arg(*index),
                       line);
    } else {
        collector.warn(Arrays::tr("The map has no start: neither the legend nor “origin” gives one."), line);
    }
}

Result<void> addMap(const Lists& lists, std::size_t index, const ArrayLayout& layout, PackCollector& collector)
{
    const int line = lists.maps[index]->line;
    Result<Board> board = boardOf(*lists.maps[index], layout);
    if (!board) {
        collector.skip(board.error().message, line);
        return {};
    }
    if (!board->start()) {
        placeStart(*board, index < lists.starts.size() ? std::optional(lists.starts[index]) : std::nullopt, line,
                   collector);
    }
    if (index < lists.boxCounts.size() && lists.boxCounts[index] != board->boxCount()) {
        collector.warn(Arrays::tr("The map's box count is %1, but “goalList” says %2.")
                           .arg(board->boxCount())
                           .arg(lists.boxCounts[index]),
                       line);
    }
    if (!layout.legend.values().contains(Cell::Void)) { // Then what lies outside the walls is written as floor.
        board = boardFromRows(exactRowsOf(*board)).value_or(*board);
    }
    return collector.reserve(board->width() * board->height()).and_then([&] {
        return collector.add(importedLevel(std::move(*board)));
    });
}

ArrayLayout layoutFor(const Literals& literals, ArrayLayout chosen)
{
    if (chosen.width <= 0) {
        const int stated = literals.settings.value("width").toInt();
        // A game's script may well have a `width` in pixels. Ours always comes with a legend.
        chosen.width = stated > 0 && literals.settings.contains("legend") ? stated : ArrayLayout::defaultWidth;
    }
    if (chosen.legend.isEmpty()) {
        chosen.legend = parseLegend(literals.settings.value("legend")).value_or(defaultLegend());
    }
    return chosen;
}

} // namespace

bool isArrays(const Source& source)
{
    static const QRegularExpression numbers(R"(\d"?\s*+,\s*+"?[\d.]++"?\s*+[,\]])");
    if (!source.text.contains(u'[') || !source.text.contains(numbers)) {
        return false;
    }
    auto scan = sok::scanLines(source.text);
    return scan && sok::findBoards(scan->lines).empty();
}

Result<OpenedPack> readArrays(const Source& source)
{
    const Result<Literals> literals = scanLiterals(source.text);
    if (!literals) {
        return failure(literals.error());
    }
    const ArrayLayout layout = layoutFor(*literals, source.options.arrays);
    const Lists lists = listsIn(*literals, std::min(layout.width, limits::boardSide));
    if (lists.maps.empty()) {
        return failure(Error{Arrays::tr("No map was found among the file's arrays.")});
    }
    PackCollector collector(source);
    for (std::size_t index = 0; index < lists.maps.size(); ++index) {
        if (const auto added = addMap(lists, index, layout, collector); !added) {
            return failure(added.error());
        }
    }
    return collector.finish();
}

} // namespace puzzlewright
