#include "core/play/playthrough.h"

#include "core/play/dealing.h"

#include <QCoreApplication>

#include <utility>

namespace puzzlewright {

Playthrough::Playthrough(Attempt attempt, std::unique_ptr<PuzzleGame> game)
    : m_attempt(std::move(attempt))
    , m_game(std::move(game))
    , m_tally(m_attempt.from ? m_attempt.from->tally : Tally())
{
}

Result<Playthrough> Playthrough::replay(const Puzzle& puzzle, Attempt attempt)
{
    if (attempt.puzzle != puzzleKey(puzzle)) {
        return failure(Error{QCoreApplication::translate("Attempt", "The attempt is at another puzzle.")});
    }
    Result<std::unique_ptr<PuzzleGame>> game = deal(puzzle, attempt);
    if (!game) {
        return failure(game.error());
    }
    if (attempt.from && !(*game)->restore(attempt.from->position)) {
        return failure(damagedAttempt("from"));
    }
    const QList<Event> events = std::exchange(attempt.events, {});
    Playthrough play(std::move(attempt), std::move(*game));
    for (const Event& event : events) {
        play.record(event);
    }
    return play;
}

Result<Playthrough> Playthrough::resume(const Puzzle& puzzle, std::optional<Attempt> saved,
                                        const Lookalikes& lookalikes)
{
    if (saved) {
        if (saved->events.isEmpty()) { // A position from before there were logs has no lookalikes.
            saved->lookalikes = lookalikes.likenesses();
        }
        if (Result<Playthrough> resumed = replay(puzzle, std::move(*saved)); resumed && resumed->isUnderWay()) {
            return resumed;
        }
    }
    return replay(puzzle, Attempt::fresh(puzzle, lookalikes));
}

bool Playthrough::isUnderWay() const
{
    const bool wasShownTheWay = m_tally.aids.contains(Aid::Hint) || m_tally.aids.contains(Aid::Solution);
    const bool wentBack = m_tally.undos > 0 || m_tally.restarts > 0;
    return (m_game->isBegun() || wentBack || wasShownTheWay) && !m_game->isSolved();
}

std::chrono::milliseconds Playthrough::clockAt(std::chrono::milliseconds at) const
{
    return m_isPaused || m_game->isSolved() ? m_tally.clock : m_tally.clock + (at - m_tally.at);
}

bool Playthrough::record(Event event)
{
    const std::chrono::milliseconds clock = clockAt(event.at);
    if (event.at < m_tally.at || !apply(event)) {
        return false;
    }
    m_tally.at = event.at;
    m_tally.clock = clock;
    m_attempt.events.append(std::move(event));
    if (m_attempt.events.size() >= m_game->longestLog()) {
        condense();
    }
    return true;
}

bool Playthrough::apply(const Event& event)
{
    const int value = event.values.size() == 1 ? event.values.first() : -1;
    switch (event.type) {
    case Event::Type::Move:
        return !m_isPaused && m_game->play(event.values);
    case Event::Type::Undo:
        if (m_isPaused || value < 1 || !m_game->undo(value)) {
            return false;
        }
        ++m_tally.undos;
        return true;
    case Event::Type::Redo:
        return !m_isPaused && value >= 1 && m_game->redo(value);
    case Event::Type::Restart:
        if (m_isPaused) {
            return false;
        }
        m_game->restart();
        ++m_tally.restarts;
        return true;
    case Event::Type::Pause:
        return !std::exchange(m_isPaused, true);
    case Event::Type::Resume:
        return std::exchange(m_isPaused, false);
    case Event::Type::Aid:
        if (value < 0 || value >= std::ssize(aidNames)) {
            return false;
        }
        m_tally.aids.insert(static_cast<Aid>(value));
        return true;
    }
    return false;
}

void Playthrough::condense()
{
    m_attempt.from = {m_game->save(), m_tally};
    m_game->restore(m_attempt.from->position); // So that it forgets what a replay would not know.
    m_attempt.events.clear();
    if (m_isPaused) {
        m_attempt.events.append({m_tally.at, Event::Type::Pause});
    }
}

} // namespace puzzlewright
