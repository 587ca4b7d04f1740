#include "core/play/sokoban_game.h"

#include <algorithm>

namespace puzzlewright {

MoveCode SokobanGame::code(std::span<const Move> moves)
{
    MoveCode steps;
    for (const Move move : moves) {
        steps << static_cast<int>(move.direction);
    }
    return steps;
}

bool SokobanGame::play(const MoveCode& move)
{
    const int before = m_game.moves();
    for (const int step : move) {
        if (step >= 0 && step < std::ssize(directions) && !m_game.isWon()) {
            std::ignore = m_game.apply({directions[step]}); // A step that is blocked is passed over.
        }
    }
    return m_game.moves() > before;
}

bool SokobanGame::undo(int steps)
{
    const int before = m_game.moves();
    m_game.seek(before - steps);
    return m_game.moves() < before;
}

bool SokobanGame::redo(int steps)
{
    const int before = m_game.moves();
    m_game.seek(before + std::min(steps, static_cast<int>(m_game.history().size())));
    return m_game.moves() > before;
}

Counts SokobanGame::counts() const
{
    return {m_game.moves(), m_game.pushes(), m_game.position().boxesOnTargets(), m_game.position().boxCount()};
}

QJsonObject SokobanGame::save() const
{
    return {{"moves", QString::fromStdString(lurdOf(m_game.movesMade()))}};
}

bool SokobanGame::restore(const QJsonObject& saved)
{
    const std::string lurd = saved["moves"].toString().toStdString();
    if (!saved["moves"].isString() || !replay(m_game.level(), lurd).isLegal) {
        return false;
    }
    m_game.load(lurd);
    m_game.seek(static_cast<int>(m_game.history().size()));
    return true;
}

} // namespace puzzlewright
