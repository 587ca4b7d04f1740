#include "core/party/party.h"

#include "core/party/names.h"

#include <QSet>

#include <algorithm>

namespace puzzlewright::party {

Party::Party(Pack pack, PartyRecord record, const Logs& logs)
    : m_pack(std::move(pack))
    , m_record(std::move(record))
{
    noteStored();
    for (int guest = 0; guest < m_record.guests.size(); ++guest) {
        m_byToken[m_record.guests[guest].token] = guest;
    }
    for (int id = 0; id < m_record.attempts.size(); ++id) {
        RoundAttempt& attempt = m_record.attempts[id];
        if (attempt.status != RoundAttempt::Status::Void) {
            m_attempts[{attempt.guest, attempt.round}] << id;
        }
        if (attempt.status == RoundAttempt::Status::Playing) {
            Referee& referee = appointReferee(id);
            for (const Event& event : logs(id)) {
                referee.hear(event);
            }
            referee.judge(attempt);
        }
    }
    layOutPicture();
}

Level Party::levelIn(int round) const
{
    return levelOf(m_pack, state().plan.rounds[round], state().deals[round].pieces);
}

PartyState& Party::amend()
{
    m_changes.state = true;
    return m_record.state;
}

bool Party::isRunning() const
{
    const PartyState& state = m_record.state;
    return state.phase == Phase::Playing && !state.isPaused && state.now >= state.startsAt && state.now <= state.endsAt;
}

void Party::elapse(Time time)
{
    if (!state().isPaused) {
        m_record.state.now += time;
    }
}

void Party::allowFor(Time downtime)
{
    if (state().phase != Phase::Playing || state().isPaused) {
        return;
    }
    const auto postpone = [downtime](Time& time) { time = std::min(never, time + downtime); };
    PartyState& state = amend();
    if (m_playing.isEmpty()) { // Nobody had a puzzle to go on with.
        postpone(state.startsAt);
    }
    postpone(state.now);
    postpone(state.endsAt);
    for (const int attempt : std::as_const(m_playing)) {
        postpone(m_record.attempts[attempt].deadline);
        m_changes.attempts.insert(attempt);
    }
}

void Party::tick()
{
    const PartyState& state = m_record.state;
    if (state.phase == Phase::Playing && state.now > state.endsAt) {
        advance();
    }
    if (!isRunning()) {
        return;
    }
    const Pace pace = state.plan.rounds[state.first].pace;
    QList<int> withPhones;
    for (int guest = 0; guest < m_record.guests.size(); ++guest) {
        const bool isHere = m_record.guests[guest].isIn() && presenceOf(guest) != Presence::Away;
        if (const int attempt = attemptOf(guest);
            attempt != nobody && state.now > m_record.attempts[attempt].deadline) {
            close(attempt, RoundAttempt::Status::Ended);
        } else if (isHere && pace == Pace::Countdown) {
            start(guest, state.first, 0);
        } else if (isHere && presenceOf(guest) == Presence::Phone) {
            withPhones << guest;
        }
    }
    if (m_picture) {
        m_picture->dealOut(withPhones, state.now);
    } else if (pace == Pace::Countdown && isEveryoneDone()) {
        advance();
    }
}

bool Party::isEveryoneDone() const
{
    const int round = state().first;
    bool hasPlayers = false;
    for (int guest = 0; guest < m_record.guests.size(); ++guest) {
        const qsizetype used = m_record.guests[guest].isIn() ? attemptsOf(guest, round).size() : 0;
        if (attemptOf(guest) != nobody || (used > 0 && used < state().plan.rounds[round].attempts)) {
            return false;
        }
        hasPlayers = hasPlayers || used > 0;
    }
    return hasPlayers;
}

void Party::setPlan(Plan plan)
{
    const qsizetype opened = state().deals.size();
    for (qsizetype round = opened; round < plan.rounds.size() && m_record.isPlaytest; ++round) {
        plan.rounds[round].pace = Pace::Own;
    }
    if (plan.rounds.mid(0, opened) == state().plan.rounds.first(opened)) {
        const bool isOpenNow = state().phase == Phase::Playing && plan.rounds[state().first].pace == Pace::Own;
        PartyState& state = amend();
        if (isOpenNow && plan.openMinutes != state.plan.openMinutes) { // From now, so that it cannot be past.
            state.endsAt = plan.openMinutes == 0 ? never : state.now + std::chrono::minutes(plan.openMinutes);
        }
        state.plan = plan;
    }
}

QList<int> Party::roundsToOpen() const
{
    const PartyState& state = m_record.state;
    const auto first = static_cast<int>(state.deals.size());
    QList<int> rounds;
    if (state.phase != Phase::Lobby && state.phase != Phase::Playing && first < state.plan.rounds.size()) {
        for (int round = first; round < state.plan.endOfStage(first); ++round) {
            rounds << round;
        }
    }
    return rounds;
}

void Party::open(const QList<Deal>& deals)
{
    const auto first = static_cast<int>(state().deals.size());
    amend().deals << deals;
    stage(first, static_cast<int>(state().deals.size()));
}

void Party::stage(int first, int end)
{
    amend().first = first;
    amend().end = end;
    if (state().plan.rounds[first].pace == Pace::Own) {
        beginPlay();
    } else {
        enter(Phase::Lobby);
    }
}

void Party::beginPlay()
{
    PartyState& state = amend();
    const Round& round = state.plan.rounds[state.first];
    const Time limit =
        round.pace == Pace::Own ? std::chrono::minutes(state.plan.openMinutes) : std::chrono::seconds(round.seconds);
    state.startsAt = state.now + (round.pace == Pace::Own ? Time() : countdown);
    state.endsAt = limit == Time() ? never : state.startsAt + limit;
    enter(Phase::Playing);
}

void Party::enter(Phase phase)
{
    for (const int attempt : m_playing.values()) {
        close(attempt, RoundAttempt::Status::Ended);
    }
    PartyState& state = amend();
    state.phase = phase;
    state.isPaused = false;
    ++state.step;
    layOutPicture();
}

void Party::layOutPicture()
{
    const PartyState& state = m_record.state;
    m_picture.reset();
    if (state.phase == Phase::Playing && state.plan.rounds[state.first].pace == Pace::Together) {
        QList<int> filled;
        for (const Placement& placement : std::as_const(m_record.placements)) {
            if (placement.round == state.first) {
                filled << placement.slot;
            }
        }
        m_picture.emplace(cutPlanOf(levelIn(state.first).puzzle).count(), state.deals[state.first], filled);
    }
}

void Party::advance()
{
    const Phase phase = state().phase;
    if (phase == Phase::Lobby) {
        beginPlay();
    } else if (phase == Phase::Playing || phase == Phase::Results) {
        enter(phase == Phase::Playing ? Phase::Results : Phase::Podium);
    }
}

bool Party::mayRedo(int round) const
{
    const Phase phase = state().phase;
    return round >= 0 && round < state().deals.size() && phase != Phase::Lobby &&
           (phase != Phase::Playing || isStaged(round));
}

void Party::redo(int round, const Deal& deal)
{
    if (!mayRedo(round)) {
        return;
    }
    for (int guest = 0; guest < m_record.guests.size(); ++guest) {
        for (const int attempt : m_attempts.take({guest, round})) {
            close(attempt, RoundAttempt::Status::Void);
        }
    }
    m_record.placements.removeIf([round](const Placement& placement) { return placement.round == round; });
    m_changes.storedPlacements = 0;
    amend().deals[round] = deal;
    if (state().phase != Phase::Playing || state().end - state().first == 1) {
        stage(round, round + 1);
    }
}

void Party::setPaused(bool isPaused)
{
    amend().isPaused = isPaused && state().phase == Phase::Playing;
}

void Party::setDoor(bool isOpen, bool approvesNames)
{
    amend().isDoorOpen = isOpen;
    amend().approvesNames = approvesNames;
}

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

void Party::giveFeedback(int guest, int round, const Feedback& feedback)
{
    if (m_record.isPlaytest && m_record.guests[guest].isIn() && round >= 0 && round < state().deals.size()) {
        m_record.feedback[{guest, round}] = feedback;
        m_changes.feedback.insert({guest, round});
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
