#include "core/party/host/feed.h"

namespace puzzlewright::party {

Feed::Feed(std::shared_ptr<Peer> peer, const Party& party, const Reports& reports)
    : m_peer(std::move(peer))
    , m_party(&party)
    , m_reports(&reports)
{
}

void Feed::tell(QLatin1String type, const QByteArray& message)
{
    if (QByteArray& last = m_told[type]; last != message) {
        last = message;
        // The time alone is no news, so it is added only now.
        m_peer->send(type != QLatin1String(from_host::State::type)
                         ? message
                         : message.chopped(1) + ",\"now\":" + QByteArray::number(qint64{m_party->state().now.count()}) +
                               '}');
    }
}

void Feed::updateGame(const Visitor& visitor, bool withState)
{
    const QList<Guest>& guests = m_party->record().guests;
    const bool isIn = visitor.guest != Party::nobody && guests[visitor.guest].isIn();
    const int attempt = isIn ? m_party->attemptOf(visitor.guest) : Party::nobody;
    const int heard = attempt == Party::nobody ? 0 : m_party->refereeOf(attempt).heard();
    if (withState || attempt != m_attempt) {
        from_host::GuestState state = m_reports->forGuest(visitor.guest);
        if (state.guest) {
            state.guest->code = visitor.code;
        } else if (visitor.claimed != Party::nobody) {
            state.claim = from_host::OwnClaim{visitor.claim, guests[visitor.claimed].name};
        }
        tell(state);
    }
    if (attempt != Party::nobody && attempt != m_attempt) {
        send(m_reports->game(attempt));
    } else if (attempt != Party::nobody && heard != m_heard) {
        send(from_host::Ack{attempt, heard});
    }
    m_attempt = attempt;
    m_heard = heard;
}

void Feed::updateHand(int guest, bool withAllSlots)
{
    constexpr int fewSlots = 20;
    const SharedPicture* picture = m_party->picture();
    if (!picture || guest == Party::nobody || !m_party->record().guests[guest].isIn()) {
        return;
    }
    const QList<int> hand = picture->handOf(guest);
    const auto untold = static_cast<int>(picture->filled().size()) - m_slots;
    if (m_hand != hand || (withAllSlots && untold > 0)) {
        const int count = withAllSlots || !m_hand || untold <= fewSlots ? untold : 0;
        send(from_host::Hand{m_slots, picture->filled().mid(m_slots, count), hand});
        m_hand = hand;
        m_slots += count;
    }
}

void Feed::updateReplay(const Party::Logs& logs)
{
    const int attempt = m_reports->winningAttempt();
    if (attempt != m_attempt && attempt != Party::nobody) {
        send(m_reports->replay(attempt, logs(attempt)));
    }
    m_attempt = attempt;
}

void Feed::forgetHand()
{
    m_slots = 0;
    m_hand.reset();
}

} // namespace puzzlewright::party
