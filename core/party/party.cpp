#include "core/party/party.h"

#include "core/party/names.h"

#include <algorithm>

namespace puzzlewright::party {

Party::Party(Pack pack, PartyRecord record, const Logs& logs)
    : m_pack(std::move(pack))
    , m_record(std::move(record))
{
    noteStored();
    for (int guest = 0; guest < m_record.guests.size(); ++guest) {
        const Guest& own = m_record.guests[guest];
        m_byToken[own.token] = m_byToken[own.laterToken] = m_byName[lookOf(own.name)] = guest;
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
            if (attemptsOf(guest, state.first).isEmpty()) {
                begin(guest, state.first);
            }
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

int Party::awaitedCount() const
{
    return static_cast<int>(std::ranges::count_if(m_expected, [this](int guest) {
        return presenceOf(guest) == Presence::Away && m_record.guests[guest].isIn() &&
               attemptsOf(guest, state().first).isEmpty();
    }));
}

bool Party::isEveryoneDone() const
{
    const int round = state().first;
    bool hasPlayers = false;
    for (int guest = 0; guest < m_record.guests.size(); ++guest) {
        const qsizetype used = m_record.guests[guest].isIn() ? attemptsOf(guest, round).size() : 0;
        if (used > 0 && (attemptOf(guest) != nobody || used < state().plan.rounds[round].attempts)) {
            return false;
        }
        hasPlayers = hasPlayers || used > 0;
    }
    return hasPlayers && awaitedCount() == 0;
}

bool Party::setPlan(Plan plan)
{
    const qsizetype opened = state().deals.size();
    for (qsizetype round = opened; round < plan.rounds.size() && m_record.isPlaytest; ++round) {
        plan.rounds[round].pace = Pace::Own;
    }
    if (plan.rounds.mid(0, opened) != state().plan.rounds.first(opened)) {
        return false;
    }
    const bool isOpenNow = state().phase == Phase::Playing && plan.rounds[state().first].pace == Pace::Own;
    PartyState& state = amend();
    if (isOpenNow && plan.openMinutes != state.plan.openMinutes) { // From now, so that it cannot be past.
        state.endsAt = plan.openMinutes == 0 ? never : state.now + std::chrono::minutes(plan.openMinutes);
    }
    moveMembers(state.plan.teams, plan.teams);
    state.plan = plan;
    return true;
}

void Party::moveMembers(const QStringList& from, const QStringList& to)
{
    for (int guest = 0; guest < m_record.guests.size(); ++guest) {
        if (QString& team = m_record.guests[guest].team; !team.isEmpty() && !to.contains(team)) {
            const QString successor = to.value(from.indexOf(team));
            team = from.contains(successor) ? QString() : successor;
            m_changes.guests.insert(guest);
        }
    }
}

Action Party::nextAction() const
{
    const Phase phase = state().phase;
    return phase == Phase::Lobby                               ? Action::Start
           : phase == Phase::Playing                           ? Action::End
           : state().deals.size() < state().plan.rounds.size() ? Action::Open
           : phase == Phase::Results                           ? Action::Podium
                                                               : Action::None;
}

bool Party::wouldCutShort() const
{
    if (state().phase != Phase::Playing) {
        return false;
    }
    const auto isSolved = [this](int attempt) { return m_record.attempts[attempt].isSolved(); };
    bool hasPlayers = false;
    for (int guest = 0; guest < m_record.guests.size(); ++guest) {
        for (int round = state().first; round < state().end && m_record.guests[guest].isIn(); ++round) {
            const QList<int> own = attemptsOf(guest, round);
            if (isBusy(guest) ||
                (own.size() < state().plan.rounds[round].attempts && std::ranges::none_of(own, isSolved))) {
                return true;
            }
            hasPlayers = true;
        }
    }
    return !hasPlayers;
}

QList<int> Party::roundsToOpen() const
{
    const auto first = static_cast<int>(state().deals.size());
    QList<int> rounds;
    for (int round = first; nextAction() == Action::Open && round < state().plan.endOfStage(first); ++round) {
        rounds << round;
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
    m_expected.clear();
    for (const int guest : m_presence.keys()) {
        setPresence(guest, presenceOf(guest));
    }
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

bool Party::setPaused(bool isPaused)
{
    amend().isPaused = isPaused && mayPause();
    return state().isPaused == isPaused;
}

void Party::setDoor(bool isOpen, bool approvesNames)
{
    amend().isDoorOpen = isOpen;
    amend().approvesNames = approvesNames;
}

int Party::guestNamed(const QString& name) const
{
    return m_byName.value(lookOf(cleanName(name)), nobody);
}

QString Party::freeName(const QString& name, int owner) const
{
    QString free = name;
    for (int number = 2; m_byName.value(lookOf(free), owner) != owner; ++number) {
        // Cut short, or typing it to come back would lose its number.
        const QString suffix = u' ' + QString::number(number);
        free = cleanName(name, longestName - static_cast<int>(suffix.size())) + suffix;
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

void Party::addToken(int guest, const QByteArray& token)
{
    m_byToken.remove(std::exchange(m_record.guests[guest].laterToken, token));
    m_byToken[token] = guest;
    m_changes.guests.insert(guest);
}

void Party::setPresence(int guest, Presence presence)
{
    m_presence[guest] = presence;
    if (presence != Presence::Away && state().phase == Phase::Playing && state().now < state().startsAt &&
        state().plan.rounds[state().first].pace == Pace::Countdown) {
        m_expected << guest;
    }
}

bool Party::rename(int guest, const QString& name, const QString& team)
{
    const QString clean = cleanName(name);
    if (!isGuest(guest) || clean.isEmpty()) {
        return false;
    }
    Guest& own = m_record.guests[guest];
    if (m_byName.value(lookOf(own.name), nobody) == guest) {
        m_byName.remove(lookOf(own.name));
    }
    own.name = freeName(clean, guest);
    own.team = state().plan.teams.contains(team) ? team : QString();
    m_byName[lookOf(own.name)] = guest;
    m_changes.guests.insert(guest);
    return true;
}

bool Party::mayChooseTeam(int guest) const
{
    const QStringList& teams = state().plan.teams;
    return isGuest(guest) && m_record.guests[guest].isIn() && !teams.isEmpty() &&
           !teams.contains(m_record.guests[guest].team) && state().phase != Phase::Podium;
}

void Party::chooseTeam(int guest, const QString& team)
{
    if (mayChooseTeam(guest) && state().plan.teams.contains(team)) {
        m_record.guests[guest].team = team;
        m_changes.guests.insert(guest);
    }
}

bool Party::setStatus(const QList<int>& guests, Guest::Status status)
{
    bool hasAny = false;
    for (const int guest : guests) {
        if (isGuest(guest)) {
            m_record.guests[guest].status = status;
            m_changes.guests.insert(guest);
            hasAny = true;
        }
    }
    return hasAny;
}

bool Party::mayStart(int guest, int round) const
{
    if (!isRunning() || !isStaged(round) || !m_record.guests[guest].isIn()) {
        return false;
    }
    const Round& rules = state().plan.rounds[round];
    const qsizetype used = attemptsOf(guest, round).size();
    return used < rules.attempts && (rules.pace == Pace::Own || (rules.pace == Pace::Countdown && used > 0));
}

void Party::start(int guest, int round, int used)
{
    if (mayStart(guest, round) && attemptsOf(guest, round).size() == used) {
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
    if (attempt == nobody || attempt != attemptOf(guest) || !isRunning() || !m_record.guests[guest].isIn() ||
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

bool Party::mayGiveFeedback(int guest, int round) const
{
    return m_record.isPlaytest && m_record.guests[guest].isIn() && round >= 0 && round < state().deals.size();
}

void Party::giveFeedback(int guest, int round, const Feedback& feedback)
{
    if (mayGiveFeedback(guest, round)) {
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
