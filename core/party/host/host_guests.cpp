// What the host does with the words of phones and seats.

#include "core/party/host/host.h"
#include "core/party/host/overloads.h"
#include "core/party/host/secrets.h"

namespace puzzlewright::party {

bool Host::handle(Session& session, const from_guest::Message& message)
{
    using namespace from_guest;
    const int guest = session.visitor.guest;
    const bool asksIn = std::holds_alternative<Join>(message) || std::holds_alternative<Claim>(message);
    if (!session.isGuest() || (guest == Party::nobody && !asksIn)) {
        return false;
    }
    std::visit(Overloads{
                   [&](const Join& request) { seat(session, join(session.visitor, request)); },
                   [&](const Claim& request) { seat(session, claim(session.visitor, request)); },
                   [&](const ChooseTeam& choice) { m_party.chooseTeam(guest, choice.team); },
                   [&](Ready ready) { session.readyAt = ready.step; },
                   [&](Start start) { m_party.start(guest, start.round, start.used); },
                   [&](const Play& play) { m_party.play(guest, play.go, play.from, play.events); },
                   [&](GiveUp end) { m_party.giveUp(guest, end.go); },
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

Expected<int, Refusal> Host::join(const Visitor& visitor, const from_guest::Join& request)
{
    if (request.asksIfTaken == true && m_party.guestWith(visitor.token) == Party::nobody &&
        m_party.guestNamed(request.name) != Party::nobody) {
        return failure(Refusal::Taken);
    }
    return m_party.join(visitor.token, request.name, request.team);
}

Expected<int, Refusal> Host::claim(Visitor& visitor, const from_guest::Claim& request)
{
    if (const int known = m_party.guestWith(visitor.token); known != Party::nobody) {
        return known;
    }
    const int guest = m_party.guestNamed(request.name);
    if (guest == Party::nobody) {
        return failure(Refusal::Unknown);
    }
    if (request.code.isEmpty()) {
        if (visitor.claimed != guest) { // A new number, so that the organiser's answer to the last does not fit.
            visitor.claim = ++m_claims;
            visitor.claimed = guest;
        }
        return Party::nobody;
    }
    if (m_guesses.value(guest) >= mostGuesses) {
        return failure(Refusal::Guesses);
    }
    // A Chinese keyboard may give full-width digits.
    const QString code = request.code.normalized(QString::NormalizationForm_KC).remove(u' ');
    if (!areSameSecrets(code, returnCodeOf(m_settings, guest))) {
        ++m_guesses[guest];
        return failure(Refusal::Code);
    }
    m_party.addToken(guest, visitor.token);
    return guest;
}

bool Host::settle(from_control::Settle verdict)
{
    for (auto& [peer, session] : m_sessions) {
        Visitor& visitor = session.visitor;
        if (const int guest = visitor.claimed; guest != Party::nobody && visitor.claim == verdict.claim) {
            visitor.claimed = Party::nobody;
            // The same browser may have joined in another tab meanwhile.
            const bool isGranted = verdict.isGranted && m_party.guestWith(visitor.token) == Party::nobody;
            if (isGranted) {
                m_party.addToken(guest, visitor.token);
            }
            seat(session, isGranted ? Expected<int, Refusal>(guest) : failure(Refusal::Declined));
            m_unanswered.insert(peer);
            return true;
        }
    }
    return false;
}

void Host::seat(Session& session, const Expected<int, Refusal>& guest)
{
    if (!guest) {
        session.feed.send(from_host::Refused{guest.error()});
    } else if (*guest != Party::nobody && session.visitor.guest == Party::nobody) {
        if (Peer* earlier = m_byGuest.value(*guest)) {
            dismiss(m_sessions.at(earlier), Refusal::Elsewhere);
        }
        session.visitor = {session.visitor.token, *guest, returnCodeOf(m_settings, *guest)};
        session.feed.forget();
        m_byGuest[*guest] = session.feed.peer();
        m_party.setPresence(*guest, session.role == Role::Seat ? Presence::Seat : Presence::Phone);
    }
}

void Host::dismiss(Session& session, Refusal why)
{
    session.feed.send(from_host::Refused{why});
    m_unanswered.erase(session.feed.peer());
    session = {.feed = session.feed, .isDismissed = true};
}

} // namespace puzzlewright::party
