#include "core/party/host/host.h"
#include "core/party/spelling.h"

#include <algorithm>

namespace puzzlewright::party {

void Host::Session::send(const QJsonObject& message) const
{
    peer->send(compact(message));
}

void Host::Session::tell(const QJsonObject& message, Time now)
{
    if (QJsonObject& last = told[message["type"].toString()]; last != message) {
        last = message;
        QJsonObject timed = message;
        timed["now"] = qint64{now.count()};
        send(timed);
    }
}

bool Host::save()
{
    const Result<void> saved = m_store.save(m_party.record(), m_party.changes());
    m_diskTrouble = saved ? QString() : saved.error().text();
    if (saved) {
        m_party.noteStored();
    }
    return saved.has_value();
}

void Host::flush()
{
    keepTime();
    const Changes& changes = m_party.changes();
    std::set<int> affected = changes.guests;
    for (const int attempt : changes.attempts) {
        affected.insert(m_party.record().attempts[attempt].guest);
    }
    const bool concernsAll = changes.state;
    if (!save()) { // Guests hear nothing, so their phones keep what they have sent.
        updateOrganisers(false);
        return;
    }
    if (concernsAll || !affected.empty()) {
        m_reports.rankAnew();
    }
    const bool isNewStep = m_toldStep != m_party.state().step;
    m_toldStep = m_party.state().step;
    if (concernsAll) {
        for (auto& [peer, session] : m_sessions) {
            if (isNewStep) {
                session.toldSlots = 0;
                session.toldHand.reset();
            }
            updateGuest(session, true);
        }
    }
    for (const int guest : affected) {
        if (Peer* peer = m_byGuest.value(guest)) {
            updateGuest(m_sessions.at(peer), true);
        }
    }
    bool isOrganiserOwed = m_wasCommanded || concernsAll;
    m_wasCommanded = false;
    for (Peer* peer : std::exchange(m_unanswered, {})) {
        Session& session = m_sessions.at(peer);
        isOrganiserOwed = isOrganiserOwed || !session.isGuests();
        updateGuest(session, session.told.isEmpty());
    }
    if (isOrganiserOwed) {
        updateOrganisers(true);
    }
}

void Host::tick()
{
    constexpr int ticksBetweenPlaces = 10;
    constexpr int ticksBetweenHands = 3;
    ++m_ticks;
    keepTime();
    m_party.tick();
    const bool isClockRunning = m_party.state().phase == Phase::Playing && !m_party.state().isPaused;
    const Changes& changes = m_party.changes();
    if (changes.state || !changes.attempts.empty() || !changes.guests.empty() || !changes.events.isEmpty() ||
        m_wasCommanded || !m_unanswered.empty() || (isClockRunning && m_ticks % ticksBetweenPlaces == 0)) {
        flush();
    }
    if (m_sessions.empty() || !m_diskTrouble.isEmpty()) {
        return;
    }
    m_reports.rankAnew();
    for (auto& [peer, session] : m_sessions) {
        if ((m_ticks + session.turn) % ticksBetweenPlaces == 0) {
            updateGuest(session, true);
        } else if ((m_ticks + session.turn) % ticksBetweenHands == 0) {
            updateHand(session);
        }
    }
    updateOrganisers(m_ticks % ticksBetweenPlaces == 0);
}

void Host::updateGuest(Session& session, bool withState)
{
    if (!session.isGuests()) {
        return;
    }
    const int attempt = m_party.attemptOf(session.guest);
    const int heard = attempt == Party::nobody ? 0 : m_party.refereeOf(attempt).heard();
    if (withState || attempt != session.toldAttempt) {
        session.tell(m_reports.forGuest(session.guest), m_party.state().now);
    }
    if (attempt != Party::nobody && attempt != session.toldAttempt) {
        session.send(m_reports.game(attempt));
    } else if (attempt != Party::nobody && heard != session.toldHeard) {
        session.send({{"type", "ack"}, {"go", attempt}, {"heard", heard}});
    }
    session.toldAttempt = attempt;
    session.toldHeard = heard;
    updateHand(session);
}

void Host::updateHand(Session& session)
{
    const SharedPicture* picture = m_party.picture();
    if (!picture || session.role != Role::Guest || session.guest == Party::nobody ||
        !m_party.record().guests[session.guest].isIn()) {
        return;
    }
    const QList<int> hand = picture->handOf(session.guest);
    if (!session.toldHand || !std::ranges::equal(*session.toldHand, hand) ||
        session.toldSlots != picture->filled().size()) {
        session.send(m_reports.hand(session.guest, session.toldSlots));
        session.toldHand = hand;
        session.toldSlots = picture->filled().size();
    }
}

void Host::updateOrganisers(bool withRoster)
{
    const PartyState& state = m_party.state();
    QList<Session*> organisers;
    int ready = 0;
    for (auto& [peer, session] : m_sessions) {
        ready += session.readyAt == state.step ? 1 : 0;
        if (session.role && !session.isGuests()) {
            organisers << &session;
        }
    }
    if (organisers.isEmpty()) {
        return;
    }
    const bool isStored = m_diskTrouble.isEmpty();
    QJsonObject screen = isStored ? m_reports.forScreen() : QJsonObject();
    screen["ready"] = ready;
    screen["online"] = m_byGuest.size();
    QJsonObject controls = m_reports.forControls();
    controls["isPreparing"] = m_isPreparing;
    controls["roundTrouble"] = m_roundTrouble;
    controls["diskTrouble"] = m_diskTrouble;
    for (Session* session : std::as_const(organisers)) {
        session->tell(m_invitation, state.now);
        if (isStored) {
            session->tell(screen, state.now);
        }
        if (session->role == Role::Control) {
            session->tell(controls, state.now);
            if (withRoster) {
                session->tell(m_reports.roster(), state.now);
            }
        } else if (const int attempt = isStored ? m_reports.winningAttempt() : session->toldAttempt;
                   attempt != session->toldAttempt) {
            session->toldAttempt = attempt;
            if (attempt != Party::nobody) {
                session->send(m_reports.replay(attempt, m_store.eventsOf(attempt)));
            }
        }
    }
}

} // namespace puzzlewright::party
