#include "player/sokoban/coach.h"

#include "core/assist/coaching.h"
#include "core/assist/solved_start.h"
#include "core/sokoban/validation.h"

#include <algorithm>

namespace puzzlewright {

using namespace std::chrono_literals;

Coach::Coach(ShownGame game, Moves knownSolution, QObject* parent)
    : QObject(parent)
    , m_game(std::move(game))
    , m_line(std::move(knownSolution))
{
}

void Coach::update()
{
    m_rescue.cancel();
    const Board& position = m_game().position();
    const bool isIdle = m_game().mode() == PlayMode::Reverse || m_game().isWon();
    if (!isIdle && stillHolds()) {
        return;
    }
    m_search.cancel();
    m_verdict.reset();
    m_culprits.clear();
    m_position = position;
    m_pushes = isIdle ? -1 : m_game().pushes();
    if (!isIdle) {
        m_search.start(
            [position, rest = restOfLine(), hasLostBoxes = !isComplete(position) && isComplete(m_game().level()),
             level = m_line.empty() ? m_game().level() : Board()](const std::stop_token& stop) {
                const solver::Options options{.timeLimit = 10s, .stop = stop, .previousSolution = rest};
                const solver::Result result =
                    hasLostBoxes ? assist::solvePosition(position, options) : assist::solveAsPlayed(position, options);
                const bool isLostFromStart = result.verdict == solver::Verdict::Unsolvable &&
                                             assist::solveAsPlayed(level, {.timeLimit = 500ms, .stop = stop}).verdict ==
                                                 solver::Verdict::Unsolvable;
                return std::pair(result, isLostFromStart);
            },
            [this, played = Moves(m_game().movesMade().begin(), m_game().movesMade().end())](
                std::pair<solver::Result, bool> found) {
                solver::Result& result = found.first;
                m_isLostFromStart = m_isLostFromStart || found.second ||
                                    (movesThatMayLose(m_game().level(), played).empty() &&
                                     result.verdict == solver::Verdict::Unsolvable);
                m_verdict = result.verdict;
                m_culprits = std::move(result.cells);
                m_solution = std::move(result.solution);
                if (result.verdict == solver::Verdict::Solvable) {
                    m_line = played;
                    m_line.insert(m_line.end(), m_solution.begin(), m_solution.end());
                }
                emit changed();
            });
    }
    emit changed();
}

bool Coach::stillHolds() const
{
    const Board& position = m_game().position();
    if (m_game().pushes() != m_pushes || !differOnlyInPlayer(position, m_position)) {
        return false;
    }
    if (m_game().level().isClassic()) {
        return true;
    }
    return m_verdict == solver::Verdict::Solvable ? hintFrom(position, m_position, m_solution).has_value()
                                                  : isInRegion(position, *m_position.start());
}

Moves Coach::restOfLine() const
{
    const auto [made, rest] = std::ranges::mismatch(m_game().movesMade(), m_line);
    return made == m_game().movesMade().end() ? Moves(rest, m_line.end()) : afterPushes(m_line, m_pushes);
}

Moves Coach::nextPush() const
{
    return hintFrom(m_game().position(), m_position, m_solution).value();
}

void Coach::findLastSolvable(std::function<void(int moveCount)> done)
{
    m_rescue.start(
        [game = m_game()](const std::stop_token& stop) {
            return movesBeforeLosing(game.level(), game.movesMade(), {.timeLimit = 1s, .stop = stop});
        },
        std::move(done));
}

} // namespace puzzlewright
