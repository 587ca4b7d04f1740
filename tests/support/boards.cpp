#include "tests/support/boards.h"

#include <QStringList>

namespace puzzlewright::test {
namespace {

Rows split(const QString& text)
{
    Rows rows;
    for (const QString& row : text.split('|')) {
        rows.push_back(row.toStdString());
    }
    return rows;
}

} // namespace

Board boardOf(const QString& rows)
{
    return boardFromRows(split(rows)).value();
}

Board exactBoardOf(const QString& rows)
{
    return boardFromExactRows(split(rows)).value();
}

QString textOf(const Board& board)
{
    QStringList rows;
    for (const std::string& row : exactRowsOf(board)) {
        rows << QString::fromStdString(row);
    }
    return rows.join('|');
}

Board randomDraft(Random& random)
{
    constexpr std::array cells{Cell::Void,  Cell::Wall,        Cell::Wall,  Cell::Floor,
                               Cell::Floor, Cell::Floor,       Cell::Floor, Cell::Target,
                               Cell::Box,   Cell::BoxOnTarget, Cell::Start, Cell::StartOnTarget};
    const int width = 1 + random.below(8);
    Board board(width, 1 + random.below(8));
    for (const Point point : board.bounds()) {
        board.set(point, cells[random.below(cells.size())]);
    }
    return board;
}

} // namespace puzzlewright::test
