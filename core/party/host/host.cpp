#include "core/party/host/host.h"

#include "core/party/results_csv.h"
#include "core/party/spelling.h"

#include <QCryptographicHash>

namespace puzzlewright::party {
namespace {

template <typename... Handlers>
struct Overloads : Handlers... {
    using Handlers::operator()...;
};
template <typename... Handlers>
Overloads(Handlers...) -> Overloads<Handlers...>;

/// By their hashes, so that the time taken says nothing of the secret.
bool areSameSecrets(const QByteArray& given, const QByteArray& secret)
{
    return QCryptographicHash::hash(given, QCryptographicHash::Sha256) ==
           QCryptographicHash::hash(secret, QCryptographicHash::Sha256);
}

} // namespace

Host::Host(Party party, PartyStore store, PartySettings settings, Services services)
    : m_party(std::move(party))
    , m_store(std::move(store))
    , m_settings(std::move(settings))
    , m_services(std::move(services))
    , m_clock(m_services.clock())
{
}

Result<std::unique_ptr<Host>> Host::resume(const Pack& pack, PartyStore store, Services services)
{
    const Result<PartyStore::Summary> summary = store.summary();
    Result<PartyRecord> record = summary.and_then([&](const auto&) { return store.load(pack); });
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
        if (const int guest = found->second.guest; guest != Party::nobody) {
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
        session.token = hello.secret;
        seat(session, m_party.guestWith(session.token));
    } else if (!areSameSecrets(hello.secret,
                               hello.role == Role::Screen ? m_settings.screenSecret : m_settings.controlSecret)) {
        dismiss(session, Refusal::Secret);
        return true;
    } else if (hello.role == Role::Control) {
        session.feed.send(m_reports.levels());
    }
    m_unanswered.insert(session.feed.peer());
    return true;
}

bool Host::handle(const Session& session, from_anyone::Ping /*ping*/)
{
    session.feed.peer()->send(R"({"type":"pong"})");
    return session.role.has_value();
}

void Host::seat(Session& session, int guest)
{
    if (guest == Party::nobody || guest == session.guest) {
        return;
    }
    if (Peer* earlier = m_byGuest.value(guest)) {
        dismiss(m_sessions.at(earlier), Refusal::Elsewhere);
    }
    session.guest = guest;
    m_byGuest[guest] = session.feed.peer();
    m_party.setPresence(guest, session.role == Role::Seat ? Presence::Seat : Presence::Phone);
}

void Host::dismiss(Session& session, Refusal why)
{
    session.feed.send({{"type", "refused"}, {"why", nameIn(refusalNames, why)}});
    m_unanswered.erase(session.feed.peer());
    session = {.feed = session.feed, .isDismissed = true};
}

void Host::join(Session& session, const from_guest::Join& request)
{
    if (const auto guest = m_party.join(session.token, request.name, request.team)) {
        seat(session, *guest);
    } else {
        session.feed.send({{"type", "refused"}, {"why", nameIn(refusalNames, guest.error())}});
    }
}

bool Host::handle(Session& session, const from_guest::Message& message)
{
    using namespace from_guest;
    const int guest = session.guest;
    if (!session.isGuest() || (guest == Party::nobody && !std::holds_alternative<Join>(message))) {
        return false;
    }
    std::visit(Overloads{
                   [&](const Join& request) { join(session, request); },
                   [&](Ready ready) { session.readyAt = ready.step; },
                   [&](Start start) { m_party.start(guest, start.round, start.used); },
                   [&](const Play& play) { m_party.play(guest, play.attempt, play.from, play.events); },
                   [&](GiveUp end) { m_party.giveUp(guest, end.attempt); },
                   [&](Place place) { m_party.place(guest, place.piece, place.slot); },
                   [&](const GiveFeedback& said) {
                       m_party.giveFeedback(
                           guest, said.round,
                           Feedback::cleaned(said.rating, said.comment, QDateTime::currentMSecsSinceEpoch()));
                   },
               },
               message);
    m_unanswered.insert(session.feed.peer());
    return true;
}

bool Host::handle(Session& session, const from_control::Message& message)
{
    using namespace from_control;
    if (session.role != Role::Control) {
        return false;
    }
    std::visit(
        Overloads{
            [&](const SetPlan& change) {
                if (const auto plan = planFromJson(change.plan, m_party.pack()); plan && !m_isPreparing) {
                    m_party.setPlan(*plan);
                }
                session.feed.forget("controls"); // It shows a plan that may have been refused.
            },
            [&](Next command) { next(command.step); },
            [&](Redo redo) {
                if (m_party.mayRedo(redo.round)) {
                    prepare({redo.round},
                            [this, redo](const QList<Deal>& deals) { m_party.redo(redo.round, deals[0]); });
                }
            },
            [&](Pause pause) { m_party.setPaused(pause.isOn); },
            [&](SetDoor door) { m_party.setDoor(door.isOpen, door.approvesNames); },
            [&](const Rename& change) { m_party.rename(change.guest, change.name, change.team); },
            [&](const SetStatus& change) {
                for (const int guest : change.guests) {
                    m_party.setStatus(guest, change.status);
                }
            },
            [&](Export) { session.feed.send({{"type", "csv"}, {"base64", QString(resultsCsv(m_party).toBase64())}}); },
        },
        message);
    m_wasCommanded = true;
    return true;
}

void Host::next(int step)
{
    if (step != m_party.state().step || m_isPreparing) {
        return;
    }
    if (const QList<int> rounds = m_party.roundsToOpen(); rounds.isEmpty()) {
        m_party.advance();
    } else {
        prepare(rounds, [this](const QList<Deal>& deals) { m_party.open(deals); });
    }
}

void Host::prepare(const QList<int>& rounds, std::function<void(const QList<Deal>&)> then)
{
    if (m_isPreparing) {
        return;
    }
    m_isPreparing = true;
    // A together round is cut finely enough for every phone to get a piece.
    const auto pieces = std::min(static_cast<int>(m_byGuest.size()) * 6 / 5, limits::piecesInRound);
    const auto work = [pack = m_party.pack(), plan = m_party.state().plan, rounds, pieces]() -> Prepared {
        QList<RoundFiles> all;
        for (const int round : rounds) {
            const Result<RoundFiles> prepared = prepareRound(pack, plan.rounds[round], pieces);
            if (!prepared) {
                return failure(prepared.error());
            }
            all << *prepared;
        }
        return all;
    };
    m_services.inBackground(work, [this, rounds, then = std::move(then)](const Prepared& prepared) {
        m_isPreparing = false;
        m_wasCommanded = true;
        m_roundTrouble = prepared ? QString() : prepared.error().text();
        if (prepared) {
            QList<Deal> deals;
            for (const RoundFiles& round : *prepared) {
                adopt(rounds[deals.size()], round);
                deals << round.deal;
            }
            keepTime();
            then(deals);
        }
    });
}

void Host::invite(const QString& url)
{
    m_invitation = invitationTo(url);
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
    const bool isNewStep = m_toldStep != m_party.state().step;
    m_toldStep = m_party.state().step;
    if (concernsAll) {
        for (auto& [peer, session] : m_sessions) {
            if (isNewStep) {
                session.feed.forgetHand();
            }
            session.update(true);
        }
    }
    for (const int guest : affected) {
        if (Peer* peer = m_byGuest.value(guest)) {
            m_sessions.at(peer).update(true);
        }
    }
    bool isOrganiserOwed = m_wasCommanded || concernsAll;
    m_wasCommanded = false;
    for (Peer* peer : std::exchange(m_unanswered, {})) {
        Session& session = m_sessions.at(peer);
        isOrganiserOwed = isOrganiserOwed || !session.isGuest();
        session.update(session.feed.hasToldNothing());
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
            session.update(true);
        } else if ((m_ticks + session.turn) % ticksBetweenHands == 0 && session.role == Role::Guest) {
            session.feed.updateHand(session.guest);
        }
    }
    updateOrganisers(m_ticks % ticksBetweenPlaces == 0);
}

void Host::Session::update(bool withState)
{
    if (isGuest()) {
        feed.updateGame(guest, withState);
    }
    if (role == Role::Guest) {
        feed.updateHand(guest);
    }
}

void Host::updateOrganisers(bool withRoster)
{
    QList<Session*> organisers;
    int ready = 0;
    for (auto& [peer, session] : m_sessions) {
        ready += session.readyAt == m_party.state().step ? 1 : 0;
        if (session.role && !session.isGuest()) {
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
        session->feed.tell(m_invitation);
        if (isStored) {
            session->feed.tell(screen);
        }
        if (session->role == Role::Control) {
            session->feed.tell(controls);
            if (withRoster) {
                session->feed.tell(m_reports.roster());
            }
        } else if (isStored) {
            session->feed.updateReplay([this](int attempt) { return m_store.eventsOf(attempt); });
        }
    }
}

} // namespace puzzlewright::party
