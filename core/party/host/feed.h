#pragma once

#include "core/party/host/peer.h"
#include "core/party/host/reports.h"

#include <memory>

namespace puzzlewright::party {

/// Sends to one connection, and remembers what it has sent, so that only news goes out.
class Feed {
public:
    Feed(std::shared_ptr<Peer> peer, const Party& party, const Reports& reports);

    [[nodiscard]] Peer* peer() const { return m_peer.get(); }
    [[nodiscard]] bool hasToldNothing() const { return m_told.isEmpty(); }

    void send(const QJsonObject& message) const;
    /// Sends it with the party's time, unless the last message of its type said the same.
    void tell(const QJsonObject& message);
    /// Sends a guest's new attempt, or acknowledges the events of the present one.
    void updateGame(int guest, bool withState);
    /// Sends the pieces that a guest holds in a together round, and the slots filled since the last time.
    void updateHand(int guest);
    /// Sends the attempt that won the round, once.
    void updateReplay(const Party::Logs& logs);

    /// The next message of this type goes out even if it says the same.
    void forget(const QString& type) { m_told.remove(type); }
    void forgetHand();

private:
    std::shared_ptr<Peer> m_peer;
    const Party* m_party;
    const Reports* m_reports;
    QHash<QString, QJsonObject> m_told; ///< The last message of each type.
    int m_attempt = Party::nobody;      ///< A guest's game, or the screen's replay.
    int m_heard = 0;
    qsizetype m_slots = 0;
    std::optional<QList<int>> m_hand;
};

} // namespace puzzlewright::party
