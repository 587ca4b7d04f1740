#include "core/party/names.h"
#include "core/party/party.h"

#include <QSet>

#include <algorithm>

namespace puzzlewright::party {

QString Party::freeName(const QString& name, int owner) const
{
    QSet<QString> taken;
    for (int guest = 0; guest < m_record.guests.size(); ++guest) {
        if (guest != owner && m_record.guests[guest].name.startsWith(name, Qt::CaseInsensitive)) {
            taken << m_record.guests[guest].name.toCaseFolded();
        }
    }
    QString free = name;
    for (int number = 2; taken.contains(free.toCaseFolded()); ++number) {
        free = name + u' ' + QString::number(number);
    }
    return free;
}

Expected<int, Refusal> Party::join(const QByteArray& token, const QString& name, const QString& team)
{
    if (const int known = guestWith(token); known != nobody) {
        return known;
    }
    const auto isCounted = [](const Guest& guest) { return guest.status != Guest::Status::Removed; };
    if (!state().isDoorOpen) {
        return failure(Refusal::Closed);
    }
    if (std::ranges::count_if(std::as_const(m_record.guests), isCounted) >= limits::guests) {
        return failure(Refusal::Full);
    }
    if (cleanName(name).isEmpty()) {
        return failure(Refusal::Name);
    }
    const auto guest = static_cast<int>(m_record.guests.size());
    m_record.guests.append(
        {.token = token, .status = state().approvesNames ? Guest::Status::Waiting : Guest::Status::Admitted});
    m_byToken[token] = guest;
    rename(guest, name, team);
    return guest;
}

void Party::rename(int guest, const QString& name, const QString& team)
{
    if (const QString clean = cleanName(name); isGuest(guest) && !clean.isEmpty()) {
        m_record.guests[guest].name = freeName(clean, guest);
        m_record.guests[guest].team = state().plan.teams.contains(team) ? team : QString();
        m_changes.guests.insert(guest);
    }
}

void Party::setStatus(int guest, Guest::Status status)
{
    if (isGuest(guest)) {
        m_record.guests[guest].status = status;
        m_changes.guests.insert(guest);
        if (status != Guest::Status::Admitted) {
            giveUp(guest, attemptOf(guest));
        }
    }
}

void Party::start(int guest, int round, int used)
{
    if (!isRunning() || !isStaged(round) || !m_record.guests[guest].isIn() || attemptsOf(guest, round).size() != used) {
        return;
    }
    if (const Round& rules = state().plan.rounds[round]; rules.pace != Pace::Together && used < rules.attempts) {
        giveUp(guest, attemptOf(guest));
        begin(guest, round);
    }
}

void Party::begin(int guest, int round)
{
    const PartyState& state = m_record.state;
    const Round& rules = state.plan.rounds[round];
    RoundAttempt attempt{.guest = guest, .round = round, .startedAt = state.now};
    if (rules.pace == Pace::Countdown && attemptsOf(guest, round).isEmpty()) {
        attempt.startedAt = state.startsAt; // Whoever comes late may have watched a neighbour.
    } else if (rules.pace == Pace::Own && rules.seconds > 0) {
        attempt.deadline = state.now + std::chrono::seconds(rules.seconds);
    }
    const auto id = static_cast<int>(m_record.attempts.size());
    m_record.attempts << attempt;
    m_attempts[{guest, round}] << id;
    m_changes.attempts.insert(id);
    appointReferee(id);
}

Referee& Party::appointReferee(int attempt)
{
    const int round = m_record.attempts[attempt].round;
    m_playing[m_record.attempts[attempt].guest] = attempt;
    return m_referees.try_emplace(attempt, levelIn(round).puzzle, state().deals[round], state().plan.rounds[round].aids)
        .first->second;
}

void Party::close(int attempt, RoundAttempt::Status status)
{
    if (m_referees.erase(attempt) > 0) {
        m_playing.remove(m_record.attempts[attempt].guest);
    }
    m_record.attempts[attempt].status = status;
    m_changes.attempts.insert(attempt);
}

void Party::giveUp(int guest, int attempt)
{
    if (attempt != nobody && attempt == attemptOf(guest)) {
        close(attempt, RoundAttempt::Status::Ended);
    }
}

void Party::play(int guest, int attempt, int from, QList<Event> events)
{
    if (attempt == nobody || attempt != attemptOf(guest) || !isRunning() ||
        state().now > m_record.attempts[attempt].deadline) {
        return;
    }
    Referee& referee = m_referees.at(attempt);
    if (from > referee.heard() || from + events.size() <= referee.heard()) {
        return;
    }
    events.remove(0, referee.heard() - from);
    RoundAttempt& played = m_record.attempts[attempt];
    for (Event& event : events) {
        event.at = state().now - played.startedAt;
        referee.hear(event);
    }
    m_changes.events.append({attempt, std::move(events)});
    referee.judge(played);
    if (referee.isOver()) {
        close(attempt, played.status);
    }
}

void Party::place(int guest, int piece, int slot)
{
    const PartyState& state = m_record.state;
    if (m_picture && isRunning() && m_record.guests[guest].isIn() && m_picture->place(guest, piece, slot, state.now)) {
        m_record.placements.append({state.first, slot, guest});
        if (m_picture->isWhole()) {
            amend().deals[state.first].builtIn = state.now - state.startsAt;
            advance();
        }
    }
}

} // namespace puzzlewright::party
