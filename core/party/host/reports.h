#pragma once

#include "core/party/host/news.h"
#include "core/party/standings.h"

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
    void setFile(int round, const QString& address);

    /// `Party::nobody` for one who has not joined.
    [[nodiscard]] from_host::GuestState forGuest(int guest) const;
    [[nodiscard]] from_host::Game game(int attempt) const;

    [[nodiscard]] from_host::ScreenState forScreen() const;
    /// The attempt that won the last round on the screen that anybody solved, or `Party::nobody`.
    [[nodiscard]] int winningAttempt() const;
    [[nodiscard]] from_host::Replay replay(int attempt, const QList<Event>& events) const;

    [[nodiscard]] from_host::Controls forControls() const;
    [[nodiscard]] from_host::Roster roster() const;
    /// The pack's levels that suit a round.
    [[nodiscard]] from_host::Levels levels() const;

private:
    [[nodiscard]] from_host::State common() const;
    [[nodiscard]] from_host::GuestRound roundFor(int guest, const from_host::StagedRound& staged) const;
    [[nodiscard]] from_host::Score scoreOf(const Standing& standing) const;
    [[nodiscard]] from_host::Score totalOf(const Standing& standing) const;
    /// None in a playtest.
    [[nodiscard]] QList<Standing> topTen(const Ranking& ranking) const;
    [[nodiscard]] QStringList latestNames() const;
    [[nodiscard]] from_host::Live live() const;

    const Party& m_party;
    Standings m_standings;
    QHash<int, QString> m_files;
    QList<from_host::StagedRound> m_stage;
    int m_stagedAt = -1; ///< The step for which the stage was described.
};

[[nodiscard]] from_host::Invitation invitationTo(const QString& url);

} // namespace puzzlewright::party
