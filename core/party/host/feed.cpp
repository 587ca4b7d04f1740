#include "core/party/host/feed.h"

#include "core/party/spelling.h"

#include <algorithm>

namespace puzzlewright::party {

Feed::Feed(std::shared_ptr<Peer> peer, const Party& party, const Reports& reports)
    : m_peer(std::move(peer))
    , m_party(&party)
    , m_reports(&reports)
{
}

void Feed::send(const QJsonObject& message) const
{
    m_peer->send(compact(message));
}

void Feed::tell(const QJsonObject& message)
{
    if (QJsonObject& last = m_told[message["type"].toString()]; last != message) {
        last = message;
        QJsonObject timed = message;
        timed["now"] = qint64{m_party->state().now.count()};
        send(timed);
    }
}

void Feed::updateGame(int guest, bool withState)
{
    const int attempt = m_party->attemptOf(guest);
    const int heard = attempt == Party::nobody ? 0 : m_party->refereeOf(attempt).heard();
    if (withState || attempt != m_attempt) {
        tell(m_reports->forGuest(guest));
    }
    if (attempt != Party::nobody && attempt != m_attempt) {
        send(m_reports->game(attempt));
    } else if (attempt != Party::nobody && heard != m_heard) {
        send({{"type", "ack"}, {"go", attempt}, {"heard", heard}});
    }
    m_attempt = attempt;
    m_heard = heard;
}

void Feed::updateHand(int guest)
{
    const SharedPicture* picture = m_party->picture();
    if (!picture || guest == Party::nobody || !m_party->record().guests[guest].isIn()) {
        return;
    }
    const QList<int> hand = picture->handOf(guest);
    if (!m_hand || !std::ranges::equal(*m_hand, hand) || m_slots != picture->filled().size()) {
        send(m_reports->hand(guest, m_slots));
        m_hand = hand;
        m_slots = picture->filled().size();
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
