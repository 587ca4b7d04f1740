#include "core/party/standings.h"

#include <QMap>

#include <algorithm>

namespace puzzlewright::party {
namespace {

Ranking rankingOfAttempts(const Party& party, int round)
{
    const QList<RoundAttempt>& attempts = party.record().attempts;
    const RankBy order = rankingOrder(party.pack().levels[party.state().plan.rounds[round].level].puzzle);
    const auto isBetter = [&](int first, int second) {
        const RoundAttempt& a = attempts[first];
        const RoundAttempt& b = attempts[second];
        return a.isSolved() && b.isSolved() ? isAhead(a.score, b.score, order) : a.progress > b.progress;
    };
    QList<Standing> standings;
    for (int guest = 0; guest < party.record().guests.size(); ++guest) {
        if (const QList<int> own = party.attemptsOf(guest, round);
            !own.isEmpty() && party.record().guests[guest].isIn()) {
            const int best = *std::ranges::min_element(own, isBetter);
            const bool isSolved = attempts[best].isSolved();
            standings.append({.guest = guest,
                              .attempt = best,
                              .solved = isSolved ? 1 : 0,
                              .time = isSolved ? attempts[best].score.time : Time()});
        }
    }
    Ranking ranking(std::move(standings),
                    [&](const Standing& a, const Standing& b) { return isBetter(a.attempt, b.attempt); });
    ranking.awardPoints(attempts);
    return ranking;
}

Ranking rankingOfPieces(const PartyRecord& record, int round)
{
    QMap<int, Standing> helpers;
    for (const Placement& placement : record.placements) {
        if (placement.round == round && record.guests[placement.guest].isIn()) {
            helpers[placement.guest].guest = placement.guest;
            ++helpers[placement.guest].pieces;
        }
    }
    return {helpers.values(), [](const Standing& a, const Standing& b) { return a.pieces > b.pieces; }};
}

/// `isListed` is told of each guest, and whether that guest played any of the rounds.
Ranking sumOf(const QList<Ranking>& rounds, qsizetype guests,
              const std::function<bool(int guest, bool played)>& isListed)
{
    QList<Standing> totals(guests, {.guest = Party::nobody});
    for (const Ranking& round : rounds) {
        for (const Standing& standing : round.inOrder()) {
            Standing& total = totals[standing.guest];
            total.guest = standing.guest;
            total.points += standing.points;
            total.solved += standing.solved;
            total.time += standing.time;
        }
    }
    for (int guest = 0; guest < totals.size(); ++guest) {
        totals[guest].guest = isListed(guest, totals[guest].guest == guest) ? guest : Party::nobody;
    }
    totals.removeIf([](const Standing& standing) { return standing.guest == Party::nobody; });
    return {std::move(totals), [](const Standing& a, const Standing& b) {
                return std::tie(b.points, b.solved, a.time) < std::tie(a.points, a.solved, b.time);
            }};
}

QList<TeamStanding> teamsOf(const PartyRecord& record, const Ranking& total)
{
    QList<TeamStanding> teams;
    for (const QString& name : record.state.plan.teams) {
        teams.append({name});
    }
    for (const Standing& standing : total.inOrder()) {
        if (const qsizetype team = record.state.plan.teams.indexOf(record.guests[standing.guest].team); team >= 0) {
            teams[team].points += standing.points;
            ++teams[team].members;
        }
    }
    teams.removeIf([](const TeamStanding& team) { return team.members == 0; });
    for (TeamStanding& team : teams) {
        team.points = (team.points + team.members / 2) / team.members;
    }
    std::ranges::stable_sort(teams, std::greater(), &TeamStanding::points);
    for (int row = 0; row < teams.size(); ++row) {
        teams[row].place = row > 0 && teams[row - 1].points == teams[row].points ? teams[row - 1].place : row + 1;
    }
    return teams;
}

} // namespace

Ranking::Ranking(QList<Standing> standings, const std::function<bool(const Standing&, const Standing&)>& isBefore)
    : m_standings(std::move(standings))
{
    std::ranges::stable_sort(m_standings, isBefore);
    m_rows.reserve(m_standings.size());
    for (int row = 0; row < m_standings.size(); ++row) {
        const bool isTie = row > 0 && !isBefore(m_standings[row - 1], m_standings[row]);
        m_standings[row].place = isTie ? m_standings[row - 1].place : row + 1;
        m_rows[m_standings[row].guest] = row;
    }
}

const Standing* Ranking::of(int guest) const
{
    const int row = m_rows.value(guest, -1);
    return row < 0 ? nullptr : &m_standings[row];
}

void Ranking::awardPoints(const QList<RoundAttempt>& attempts)
{
    const auto solvers = static_cast<int>(std::ranges::count(m_standings, 1, &Standing::solved));
    for (Standing& standing : m_standings) {
        standing.points = standing.solved == 1 ? 1000 - 500 * (standing.place - 1) / solvers
                                               : 400 * attempts[standing.attempt].progress / 1000;
    }
}

Standings Standings::of(const Party& party)
{
    Standings standings;
    for (int round = 0; round < party.state().deals.size(); ++round) {
        const bool isTogether = party.state().plan.rounds[round].pace == Pace::Together;
        standings.rounds << (isTogether ? rankingOfPieces(party.record(), round) : rankingOfAttempts(party, round));
    }
    const QList<Guest>& guests = party.record().guests;
    const auto isIn = [&guests](int guest, bool /*played*/) { return guests[guest].isIn(); };
    standings.total = sumOf(standings.rounds, guests.size(), isIn);
    if (const PartyState& state = party.state(); state.phase == Phase::Results) {
        standings.former =
            sumOf(standings.rounds.first(state.first) + standings.rounds.sliced(state.end), guests.size(), isIn);
    }
    standings.teams = teamsOf(party.record(), standings.total);
    return standings;
}

Ranking Standings::ofRounds(int first, int end) const
{
    if (end - first == 1) {
        return rounds[first];
    }
    int guests = 0;
    for (const Standing& standing : total.inOrder()) {
        guests = std::max(guests, standing.guest + 1);
    }
    return sumOf(rounds.sliced(first, end - first), guests, [](int /*guest*/, bool played) { return played; });
}

} // namespace puzzlewright::party
