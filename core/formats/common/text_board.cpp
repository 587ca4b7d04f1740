#include "core/formats/common/text_board.h"

#include "core/base/limits.h"
#include "core/sokoban/reshape.h"
#include "core/sokoban/validation.h"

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
    int drafts = 0;
    int walled = 0;
    int open = 0;
    int tooLarge = 0;
    for (const Level& level : job.pack.levels) {
        const Board& board = level.sokoban()->board;
        if (const std::optional<Rows> rows = rowsForText(board)) {
            walled += *rows != rowsOf(trimmed(board)) ? 1 : 0;
        } else {
            ++(rowsToWrite(board) ? open : isComplete(board) ? tooLarge : drafts);
        }
    }
    QStringList sentences;
    if (drafts > 0) {
        sentences << TextBoard::tr("%n draft(s) that text cannot show as a level will be left out.", nullptr, drafts);
    }
    if (tooLarge > 0) {
        sentences << TextBoard::tr(
            "%n level(s) will be left out: text needs walls above and below a board, and with them "
            "it would be past the size limit.",
            nullptr, tooLarge);
    }
    if (walled > 0) {
        sentences << TextBoard::tr("%n level(s) will get walls where the void blocks the way.", nullptr, walled);
    }
    if (open > 0) {
        sentences << TextBoard::tr(
            "%n level(s) at the size limit will stay open at an edge, which other programs may refuse.", nullptr, open);
    }
    return sentences;
}

Error unreadableOutput()
{
    return {
        TextBoard::tr("It could not be opened again: it would be past the limit of %1 MiB, %L2 lines, or %L3 cells and "
                      "moves. Split the levels into several files.")
            .arg(limits::textFileBytes >> 20)
            .arg(limits::textFileLines)
            .arg(limits::cellsAndMovesInPack)};
}

Error nothingToWriteAsText()
{
    return {TextBoard::tr("No board can be written as text. Save them as a pack.")};
}

} // namespace puzzlewright
