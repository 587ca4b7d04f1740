#include "core/party/host/host.h"

#include "core/party/host/secrets.h"

namespace puzzlewright::party {

Host::Host(Party party, PartyStore store, PartySettings settings, Services services)
    : m_party(std::move(party))
    , m_store(std::move(store))
    , m_settings(std::move(settings))
    , m_services(std::move(services))
    , m_clock(m_services.clock())
    , m_toldStep(m_party.state().step)
{
}

Result<std::unique_ptr<Host>> Host::resume(const Pack& pack, PartyStore store, Services services)
{
    const Result<PartyStore::Summary> summary = store.summary();
    Result<PartyRecord> record =
        summary.and_then([&](const auto&) { return store.check(); }).and_then([&] { return store.load(pack); });
    if (!record) {
        return failure(record.error());
    }
    Party party(pack, std::move(*record), [&store](int attempt) { return store.eventsOf(attempt); });
    std::unique_ptr<Host> host(new Host(std::move(party), std::move(store), summary->settings, std::move(services)));
    const PartyState& state = host->m_party.state();
    for (int round = state.first; round < state.end && state.phase != Phase::Podium; ++round) {
        const Result<RoundFiles> prepared = prepareRound(pack, state.plan.rounds[round], state.deals[round].pieces);
        if (!prepared) {
            return failure(prepared.error());
        }
        host->adopt(round, *prepared);
    }
    host->m_clock = host->m_services.clock();
    host->m_party.allowFor(Time(std::max<qint64>(0, summary->savedAt.msecsTo(QDateTime::currentDateTime()))));
    host->m_reports.rankAnew();
    return host;
}

void Host::adopt(int round, const RoundFiles& prepared)
{
    m_files.insert(prepared.files);
    m_reports.setFile(round, prepared.address);
}

void Host::keepTime()
{
    const Time now = m_services.clock();
    m_party.elapse(now - std::exchange(m_clock, now));
}

void Host::connect(const std::shared_ptr<Peer>& peer)
{
    m_sessions.insert_or_assign(peer.get(),
                                Session{.feed = {peer, m_party, m_reports}, .turn = m_connections++ & 0xffff});
}

void Host::disconnect(Peer& peer)
{
    if (const auto found = m_sessions.find(&peer); found != m_sessions.end()) {
        if (const int guest = found->second.visitor.guest; guest != Party::nobody) {
            m_party.setPresence(guest, Presence::Away);
            m_byGuest.remove(guest);
        }
        m_unanswered.erase(&peer);
        m_sessions.erase(found);
    }
}

void Host::receive(Peer& peer, const QByteArray& bytes)
{
    const auto found = m_sessions.find(&peer);
    if (found == m_sessions.end()) {
        return;
    }
    keepTime();
    Session& session = found->second;
    const std::optional<Message> message = readMessage(bytes);
    if (!message || session.isDismissed ||
        !std::visit([&](const auto& said) { return handle(session, said); }, *message)) {
        peer.drop();
        disconnect(peer);
    }
}

bool Host::handle(Session& session, const from_anyone::Hello& hello)
{
    if (session.role) {
        return false;
    }
    session.role = hello.role;
    if (session.isGuest()) {
        session.visitor.token = hello.secret.toLatin1();
        seat(session, m_party.guestWith(session.visitor.token));
    } else {
        const bool isControl = hello.role == Role::Control;
        session.mayStep =
            areSameSecrets(hello.secret, isControl ? m_settings.controlSecret : presenterSecretOf(m_settings));
        if (!session.mayStep && (isControl || !areSameSecrets(hello.secret, m_settings.screenSecret))) {
            dismiss(session, Refusal::Secret);
            return true;
        }
        if (isControl) {
            session.feed.send(m_reports.levels());
        }
    }
    m_unanswered.insert(session.feed.peer());
    return true;
}

bool Host::handle(const Session& session, from_anyone::Ping /*ping*/)
{
    session.feed.send(from_host::Pong());
    return session.role.has_value();
}

void Host::invite(const QString& url)
{
    m_invitation = invitationTo(url);
}

bool Host::save()
{
    const Result<void> saved = m_store.save(m_party.record(), m_party.changes());
    if (const QString trouble = saved ? QString() : saved.error().text(); trouble != m_diskTrouble) {
        m_diskTrouble = trouble;
        if (m_services.onDiskTrouble) {
            m_services.onDiskTrouble(trouble);
        }
    }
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
    for (const auto& [guest, round] : changes.feedback) {
        affected.insert(guest);
    }
    const bool concernsAll = changes.state;
    if (!save()) { // Guests hear nothing, so their phones keep what they have sent.
        updateOrganisers(false);
        return;
    }
    if (concernsAll || !affected.empty()) {
        m_reports.rankAnew();
    }
    if (m_toldStep != m_party.state().step) {
        m_toldStep = m_party.state().step;
        m_nextStepAt = m_clock + stepsApart;
        for (auto& [peer, session] : m_sessions) {
            session.feed.forgetHand();
        }
    }
    bool isOrganiserOwed = m_wasCommanded || concernsAll;
    m_wasCommanded = false;
    for (Peer* peer : std::exchange(m_unanswered, {})) { // They are waiting, so they come first.
        Session& session = m_sessions.at(peer);
        const int guest = session.visitor.guest;
        isOrganiserOwed = isOrganiserOwed || !session.isGuest();
        session.update(affected.erase(guest) > 0 || concernsAll || guest == Party::nobody ||
                       session.feed.hasToldNothing());
    }
    for (const int guest : affected) {
        if (Peer* peer = m_byGuest.value(guest); peer && !concernsAll) {
            m_sessions.at(peer).update(true);
        }
    }
    if (isOrganiserOwed) {
        updateOrganisers(true);
    }
    for (auto session = m_sessions.begin(); concernsAll && session != m_sessions.end(); ++session) {
        session->second.update(true);
    }
}

void Host::tick()
{
    constexpr int ticksBetweenPlaces = 10;
    constexpr int phonesToldOfSlotsInTick = 100;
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
    const qint64 ticksBetweenSlots = 1 + m_byGuest.size() / phonesToldOfSlotsInTick;
    for (auto& [peer, session] : m_sessions) {
        const qint64 turn = m_ticks + session.turn;
        session.update(turn % ticksBetweenPlaces == 0, turn % ticksBetweenSlots == 0);
    }
    updateOrganisers(m_ticks % ticksBetweenPlaces == 0);
}

void Host::Session::update(bool withState, bool withAllSlots)
{
    if (isGuest()) {
        feed.updateGame(visitor, withState);
    }
    if (role == Role::Guest) {
        feed.updateHand(visitor.guest, withAllSlots);
    }
}

} // namespace puzzlewright::party
