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
    const Board& position = m_game.position();
    if (m_game.level().isClassic()) {
        return {m_game.moves(), m_game.pushes(), position.boxesOnTargets(), position.boxCount()};
    }
    // To stand on an exit counts as one more target.
    const bool isAtExit = position.start() && position.featureAt(*position.start()).kind == Feature::Kind::Exit;
    return {m_game.moves(), m_game.pushes(), position.boxesOnTargets() + (isAtExit ? 1 : 0),
            position.targetCount() + (position.has(Feature::Kind::Exit) ? 1 : 0)};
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
