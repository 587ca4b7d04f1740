#include "core/scan/scanned_board.h"

#include "core/sokoban/board_text.h"
#include "core/sokoban/reshape.h"

namespace puzzlewright::scan {

Board ScannedBoard::board() const
{
    Board board(lattice.columns.count, lattice.rows.count);
    for (const Point cell : board.bounds()) {
        board.set(cell, at(cell));
    }
    return board;
}

Board ScannedBoard::level() const
{
    return puzzlewright::trimmed(withVoidOutside(board()));
}

void ScannedBoard::setGroup(Point cell, Cell meaning)
{
    if (hasStart(meaning)) {
        setCell(cell, meaning);
    } else {
        meanings[groupAt.at(cell)] = meaning;
    }
}

void ScannedBoard::setCell(Point cell, Cell meaning)
{
    for (Cell& other : meanings) {
        other = hasStart(meaning) && hasStart(other) ? vacated(other) : other;
    }
    groupAt.set(cell, static_cast<int>(meanings.size()));
    meanings.push_back(meaning);
}

void ScannedBoard::swapBoxesAndTargets()
{
    for (Cell& meaning : meanings) {
        if (meaning == Cell::Box || meaning == Cell::Target) {
            meaning = meaning == Cell::Box ? Cell::Target : Cell::Box;
        }
    }
}

} // namespace puzzlewright::scan
