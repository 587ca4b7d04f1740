#pragma once

#include "core/party/host/peer.h"
#include "core/party/host/reports.h"

#include <memory>

namespace puzzlewright::party {

/// Who is at a phone or a seat.
struct Visitor {
    QByteArray token;
    int guest = Party::nobody;
    QString code;
    int claim = 0; ///< The number of a request to be the guest `claimed`, while the organiser has yet to answer it.
    int claimed = Party::nobody;
};

/// Sends to one connection, and remembers what it has sent, so that only news goes out.
class Feed {
public:
    Feed(std::shared_ptr<Peer> peer, const Party& party, const Reports& reports);

    [[nodiscard]] Peer* peer() const { return m_peer.get(); }
    [[nodiscard]] bool hasToldNothing() const { return m_told.isEmpty(); }

    void send(const auto& message) const { m_peer->send(toWire(message)); }
    /// Sends it unless the last message of its type said the same.
    void tell(const auto& message) { tell(QLatin1String(message.type), toWire(message)); }
    /// Sends a guest's new attempt, or acknowledges the events of the present one.
    void updateGame(const Visitor& visitor, bool withState);
    /// Sends the pieces that a guest holds in a together round, and the slots filled since the last time. If those are
    /// many, they wait for `withAllSlots`, so that a crowd's pieces do not hold up the answer to the guest's own.
    void updateHand(int guest, bool withAllSlots);
    /// Sends the attempt that won the round, once.
    void updateReplay(const Party::Logs& logs);

    /// The next message of each type goes out even if it says the same.
    void forget() { m_told.clear(); }
    void forgetHand();

private:
    void tell(QLatin1String type, const QByteArray& message);

    std::shared_ptr<Peer> m_peer;
    const Party* m_party;
    const Reports* m_reports;
    QHash<QLatin1String, QByteArray> m_told; ///< The last message of each type.
    int m_attempt = Party::nobody;           ///< A guest's game, or the screen's replay.
    int m_heard = 0;
    int m_slots = 0;
    std::optional<QList<int>> m_hand;
};

} // namespace puzzlewright::party
