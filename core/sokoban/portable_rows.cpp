#include "core/sokoban/portable_rows.h"

#include "core/base/limits.h"
#include "core/sokoban/reshape.h"

#include <algorithm>
#include <array>

namespace puzzlewright {
namespace {

constexpr std::string_view blanks = " -_";

/// Readers know a board by its walls, so pieces that lie outside every wall need some too.
Board withStraysWalledIn(const Board& board)
{
    Board roomy = reframed(board, board.bounds().grownBy(1));
    const std::optional<Point> start = roomy.start();
    if (start) {
        roomy.set(*start, vacated(roomy.at(*start)));
    }
    roomy = walledIn(roomy);
    if (start) {
        roomy.set(*start, withStart(roomy.at(*start)));
    }
    return trimmed(roomy);
}

/// Whether the rows, from one edge inward, reach a wall with only boxes on targets before it.
bool startsWithWall(auto row, const auto& end)
{
    const auto isBorder = [](const std::string& text) {
        return !text.empty() && text.find_first_not_of(" *") == text.npos;
    };
    row = std::find_if_not(row, end, isBorder);
    return row != end && row->find('#') != std::string::npos;
}

} // namespace

bool isHexagonal(const Rows& rows)
{
    std::array<int, 2> symbolsByParity{};
    for (std::size_t y = 0; y < rows.size(); ++y) {
        for (std::size_t x = 0; x < rows[y].size(); ++x) {
            symbolsByParity[(x + y) % 2] += blanks.find(rows[y][x]) == std::string_view::npos ? 1 : 0;
        }
    }
    // Square levels can have slanted walls, but their top row is then a single corner.
    return rows.size() >= 3 && std::ranges::min(symbolsByParity) == 0 && std::ranges::count(rows.front(), '#') >= 2 &&
           std::ranges::count(rows.back(), '#') >= 2;
}

std::optional<Rows> rowsForText(const Board& board)
{
    if (!board.isClassic()) {
        return std::nullopt;
    }
    Board closed = trimmed(walledIn(withoutMarkers(board)));
    Rows rows = rowsOf(closed);
    if (!startsWithWall(rows.begin(), rows.end()) || !startsWithWall(rows.rbegin(), rows.rend())) {
        closed = withStraysWalledIn(closed);
        rows = rowsOf(closed);
    }
    if (closed.height() < 3 || std::max(closed.width(), closed.height()) > limits::boardSide || isHexagonal(rows)) {
        return std::nullopt;
    }
    return rows;
}

std::optional<Rows> rowsToWrite(const Board& board)
{
    if (std::optional<Rows> rows = rowsForText(board); rows || !board.isClassic()) {
        return rows;
    }
    const Board used = trimmed(withoutMarkers(board));
    const Board walled = walledIn(reframed(used, used.bounds().grownBy(1)));
    const Point margin{used.width() + 2 > limits::boardSide ? 1 : 0, used.height() + 2 > limits::boardSide ? 1 : 0};
    if (margin == Point()) {
        return std::nullopt;
    }
    Rows rows = exactRowsOf(
        trimmed(reframed(walled, {margin.x, margin.y, walled.width() - 2 * margin.x, walled.height() - 2 * margin.y})));
    for (std::string& row : rows) {
        row.erase(row.find_last_not_of('_') + 1);
        std::ranges::replace(row, '_', ' ');
    }
    // A reader takes a first or last row without walls for an ornament.
    const bool isKnownForBoard = startsWithWall(rows.begin(), rows.end()) && startsWithWall(rows.rbegin(), rows.rend());
    return isKnownForBoard && rows.size() >= 3 ? std::optional(rows) : std::nullopt;
}

Rows plainRows(const Board& board)
{
    const Board used = trimmed(board);
    Rows rows = rowsOf(used);
    const auto reread = boardFromRows(rows);
    return reread && reread->playArea() == used.playArea() ? rows : rowsOf(trimmed(walledIn(used)));
}

} // namespace puzzlewright
