#include "core/formats/text_board.h"

#include "core/limits.h"
#include "core/sokoban/reshape.h"

#include <QCoreApplication>

namespace puzzlewright {
namespace {

struct TextBoard {
    Q_DECLARE_TR_FUNCTIONS(TextBoard)
};

constexpr std::string_view blanks = " -_";

/// Hexoban draws its cells on every other column, shifted by one from row to row.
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

Error boardTooLarge()
{
    return {TextBoard::tr("The board is larger than the limit of %1 × %1 cells.").arg(limits::boardSide)};
}

Error rowsError(RowsError error)
{
    switch (error) {
    case RowsError::UnknownSymbol:
        return {TextBoard::tr("The board has a symbol other than # @ + $ * . - _ and the space.")};
    case RowsError::SeveralStarts:
        return {
            TextBoard::tr("The board has several starts. Levels for several players (Multiban) are not supported.")};
    case RowsError::TooLarge:
        break;
    }
    return boardTooLarge();
}

Result<Board> boardFromText(Rows rows)
{
    std::size_t indent = std::string::npos;
    for (std::string& row : rows) {
        // In a row without walls, `-` is the only sign that there is floor.
        row.erase(row.find_last_not_of(' ') + 1);
        indent = std::min(indent, row.find_first_not_of(' '));
    }
    for (std::string& row : rows) {
        row.erase(0, indent);
        std::ranges::replace(row, '_', ' ');
    }
    if (isHexagonal(rows)) {
        return failure(Error{TextBoard::tr("The board has hexagonal cells (Hexoban), which are not supported.")});
    }
    return boardFromRows(rows).map(trimmed).map_error(rowsError);
}

std::optional<Rows> rowsForText(const Board& board)
{
    Board closed = trimmed(walledIn(board));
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

Rows plainRows(const Board& board)
{
    const Board used = trimmed(board);
    Rows rows = rowsOf(used);
    const auto reread = boardFromRows(rows);
    return reread && reread->playArea() == used.playArea() ? rows : rowsOf(trimmed(walledIn(used)));
}

QStringList textBoardLosses(const WriteJob& job)
{
    int leftOut = 0;
    int walled = 0;
    for (const Level& level : job.pack.levels) {
        const Board& board = level.sokoban()->board;
        const std::optional<Rows> rows = rowsForText(board);
        leftOut += rows ? 0 : 1;
        walled += rows && *rows != rowsOf(trimmed(board)) ? 1 : 0;
    }
    QStringList sentences;
    if (leftOut > 0) {
        sentences << TextBoard::tr("%n draft(s) that text cannot show as a level will be left out.", nullptr, leftOut);
    }
    if (walled > 0) {
        sentences << TextBoard::tr("%n level(s) will get walls where the void blocks the way.", nullptr, walled);
    }
    return sentences;
}

Error nothingToWriteAsText()
{
    return {TextBoard::tr("No board is complete enough to be written as text. Save the drafts as a pack.")};
}

} // namespace puzzlewright
