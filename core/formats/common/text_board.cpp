#include "core/formats/common/text_board.h"

#include "core/base/limits.h"
#include "core/sokoban/reshape.h"

#include <QCoreApplication>

namespace puzzlewright {
namespace {

struct TextBoard {
    Q_DECLARE_TR_FUNCTIONS(TextBoard)
};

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
