#pragma once

#include "core/party/party.h"

namespace puzzlewright::party {

/// How a guest stands in one round or in all.
struct Standing {
    int guest = 0;
    int place = 0; ///< From 1, and shared by equals.
    int points = 0;
    int attempt = Party::nobody; ///< The guest's best in the round.
    int pieces = 0;              ///< Placed in a together round.
    int solved = 0;              ///< How many rounds.
    Time time{};                 ///< Spent on the solved rounds.
};

/// Standings in order, the best first.
class Ranking {
public:
    Ranking() = default;
    /// `isBefore` orders them.
    Ranking(QList<Standing> standings, const std::function<bool(const Standing&, const Standing&)>& isBefore);

    [[nodiscard]] const QList<Standing>& inOrder() const { return m_standings; }
    /// Null for a guest who has none.
    [[nodiscard]] const Standing* of(int guest) const;
    /// Of those who solved it, the first gets 1,000 points and the last just over 500. Others get up to 400.
    void awardPoints(const QList<RoundAttempt>& attempts);

private:
    QList<Standing> m_standings;
    QHash<int, int> m_rows;
};

struct TeamStanding {
    QString name;
    int place = 0;
    int points = 0; ///< The mean of its members', so that size is no advantage.
    int members = 0;
};

/// Of the guests who are admitted. Attempts that are still being played count as they stand.
struct Standings {
    QList<Ranking> rounds; ///< Of those that have been opened.
    Ranking total;
    Ranking former; ///< While results are shown: the total without their rounds.
    QList<TeamStanding> teams;

    [[nodiscard]] static Standings of(const Party& party);
    /// Of those who played any of the rounds from `first` up to `end`.
    [[nodiscard]] Ranking ofRounds(int first, int end) const;
};

} // namespace puzzlewright::party
