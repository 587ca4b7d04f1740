#include "core/pack/sokoban_puzzle.h"

#include "core/sokoban/portable_rows.h"
#include "core/sokoban/reshape.h"
#include "core/sokoban/validation.h"

namespace puzzlewright {

/// As text shows it, so that an export to SOK keeps its progress. Mechanics come before the rows; markers are no rule.
QByteArray SokobanPuzzle::identity() const
{
    const Board closed = board.isClassic() ? Board() : trimmed(walledIn(withoutMarkers(board)));
    QByteArray text = QByteArray::fromStdString(mechanicsText(closed));
    for (const std::string& row : rowsForText(board).value_or(rowsOf(closed))) {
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
