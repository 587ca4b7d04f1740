#include "core/pack/sokoban_puzzle.h"

#include "core/sokoban/portable_rows.h"
#include "core/sokoban/validation.h"

namespace puzzlewright {

/// As text shows it, so that an export to SOK keeps its progress.
QByteArray SokobanPuzzle::identity() const
{
    QByteArray text;
    for (const std::string& row : rowsForText(board).value_or(Rows())) {
        text += QByteArrayView(row);
        text += '\n';
    }
    return text;
}

bool SokobanPuzzle::isPlayable() const
{
    return isComplete(board);
}

void SokobanPuzzle::relocateMarks(const Relocation& relocation)
{
    rules = relocated(std::move(rules), relocation);
    for (const Point cell : std::exchange(locks, {})) {
        if (const Point moved = relocation(cell, Layer::Ground); board.bounds().contains(moved)) {
            locks.insert(moved);
        }
    }
}

} // namespace puzzlewright
