#pragma once

#include "core/party/standings.h"

#include <QJsonArray>

namespace puzzlewright::party {

/// What the host tells each kind of listener. All that leaves the host about a party is chosen here.
class Reports {
public:
    explicit Reports(const Party& party)
        : m_party(party)
    {
    }

    /// Places and points are as they were at the last call.
    void rankAnew();
    /// The address at which a phone finds that round.
    void setFile(int round, const QString& address) { m_files[round] = address; }

    /// `Party::nobody` for one who has not joined.
    [[nodiscard]] QJsonObject forGuest(int guest) const;
    [[nodiscard]] QJsonObject game(int attempt) const;
    /// The guest's pieces, and the slots that were filled after the first `knownSlots`.
    [[nodiscard]] QJsonObject hand(int guest, qsizetype knownSlots) const;

    [[nodiscard]] QJsonObject forScreen() const;
    /// The attempt that won the round on the screen, or `Party::nobody`.
    [[nodiscard]] int winningAttempt() const;
    [[nodiscard]] QJsonObject replay(int attempt, const QList<Event>& events) const;

    [[nodiscard]] QJsonObject forControls() const;
    [[nodiscard]] QJsonObject roster() const;
    /// The pack's levels that suit a round.
    [[nodiscard]] QJsonObject levels() const;

private:
    [[nodiscard]] QJsonObject common() const;
    [[nodiscard]] QJsonObject result(const Standing& standing) const;
    [[nodiscard]] QJsonArray topTen(const Ranking& ranking) const;
    [[nodiscard]] QJsonObject live() const;

    const Party& m_party;
    Standings m_standings;
    QHash<int, QString> m_files;
    QList<QJsonObject> m_stage; ///< Its rounds, as everyone sees them.
};

/// The address at which guests join, and its QR code as rows of 0 and 1. Both are empty while nothing listens.
[[nodiscard]] QJsonObject invitationTo(const QString& url);

} // namespace puzzlewright::party
