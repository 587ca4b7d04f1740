#include "core/party/host/reports.h"

#include "core/play/attempt_json.h"
#include "core/report/kind_report.h"

#include <QRegularExpression>
#include <QSet>

#include <qrcodegen.hpp>

#include <algorithm>

namespace puzzlewright::party {

void Reports::setFile(int round, const QString& address)
{
    m_files[round] = address;
    m_stagedAt = -1;
}

void Reports::rankAnew()
{
    const PartyState& state = m_party.state();
    m_standings = Standings::of(m_party);
    if (m_stagedAt == state.step) {
        return;
    }
    m_stagedAt = state.step;
    m_stage.clear();
    for (int round = state.first; round < state.end && state.phase != Phase::Podium; ++round) {
        const Level level = m_party.levelIn(round);
        m_stage.append({state.plan.rounds[round], round, level.title.simplified(), kindOf(level.puzzle), level.key(),
                        m_files.value(round), state.deals[round].pieces});
    }
}

from_host::State Reports::common() const
{
    const PartyState& state = m_party.state();
    from_host::State news{.phase = state.phase,
                          .step = state.step,
                          .isPaused = state.isPaused,
                          .isPlaytest = m_party.record().isPlaytest,
                          .isDoorOpen = state.isDoorOpen,
                          .startsAt = state.startsAt,
                          .endsAt = state.endsAt,
                          .roundCount = static_cast<int>(state.plan.rounds.size()),
                          .guestCount = static_cast<int>(m_standings.total.inOrder().size())};
    if (state.phase == Phase::Podium) {
        news.message = m_party.pack().details.look.finalMessage;
    } else if (state.phase == Phase::Results && state.deals[state.first].builtIn > Time()) {
        news.builtIn = state.deals[state.first].builtIn;
    }
    return news;
}

from_host::Score Reports::scoreOf(const Standing& standing) const
{
    const PartyRecord& record = m_party.record();
    from_host::Score score{standing.guest, record.guests[standing.guest].name, standing.solved, standing.time,
                           standing.pieces};
    if (!record.isPlaytest) {
        score.place = standing.place;
        score.points = standing.points;
    }
    if (standing.attempt != Party::nobody) {
        score.moves = record.attempts[standing.attempt].score.moves;
        score.progress = record.attempts[standing.attempt].progress;
    }
    return score;
}

from_host::Score Reports::totalOf(const Standing& standing) const
{
    from_host::Score score = scoreOf(standing);
    if (const Standing* former = m_standings.former.of(standing.guest)) {
        score.gained = standing.points - former->points;
        if (m_standings.former.inOrder().first().points > 0) {
            score.formerPlace = former->place;
        }
    }
    return score;
}

from_host::GuestRound Reports::roundFor(int guest, const from_host::StagedRound& staged) const
{
    const auto used = static_cast<int>(m_party.attemptsOf(guest, staged.index).size());
    from_host::GuestRound round{staged, used, m_party.mayStart(guest, staged.index),
                                used > 0 && m_party.mayGiveFeedback(guest, staged.index)};
    if (const Standing* standing = m_standings.rounds[staged.index].of(guest); standing && !m_party.isBusy(guest)) {
        round.result = scoreOf(*standing);
    }
    const auto& feedback = m_party.record().feedback;
    if (const auto said = feedback.find({guest, staged.index}); said != feedback.end()) {
        round.feedback = from_host::Opinion{said->second.rating, said->second.comment};
    }
    return round;
}

from_host::GuestState Reports::forGuest(int guest) const
{
    from_host::GuestState news{common()};
    news.mayChooseTeam = m_party.mayChooseTeam(guest);
    if (guest == Party::nobody || news.mayChooseTeam) {
        news.teams = m_party.state().plan.teams;
    }
    if (guest == Party::nobody) {
        return news;
    }
    const Guest& own = m_party.record().guests[guest];
    news.guest = from_host::Self{own.name, own.team, own.status};
    const Standing* total = m_standings.total.of(guest);
    if (!own.isIn() || !total) {
        return news;
    }
    news.rounds.emplace().reserve(m_stage.size());
    for (const from_host::StagedRound& staged : m_stage) {
        news.rounds->append(roundFor(guest, staged));
    }
    if (const int attempt = m_party.attemptOf(guest); attempt != Party::nobody) {
        const RoundAttempt& played = m_party.record().attempts[attempt];
        news.go =
            from_host::OwnAttempt{attempt, played.round, played.startedAt, std::min(played.deadline, news.endsAt)};
    } else if (!news.isPlaytest) { // No place while playing, as it would change all the time.
        news.total = totalOf(*total);
        if (const auto team = std::ranges::find(m_standings.teams, own.team, &TeamStanding::name);
            team != m_standings.teams.end()) {
            news.teamPlace = team->place;
        }
    }
    return news;
}

from_host::Game Reports::game(int attempt) const
{
    const Referee& referee = m_party.refereeOf(attempt);
    return {attempt, referee.heard(), puzzlewright::toJson(referee.attempt())};
}

QList<Standing> Reports::topTen(const Ranking& ranking) const
{
    return ranking.inOrder().mid(0, m_party.record().isPlaytest ? 0 : 10);
}

QStringList Reports::latestNames() const
{
    constexpr int mostNames = 60;
    const QList<Guest>& guests = m_party.record().guests;
    QStringList names;
    for (auto guest = guests.rbegin(); guest != guests.rend() && names.size() < mostNames; ++guest) {
        if (guest->isIn()) {
            names << guest->name;
        }
    }
    return names;
}

from_host::Live Reports::live() const
{
    const PartyRecord& record = m_party.record();
    from_host::Live live{.awaited = m_party.awaitedCount()};
    for (const RoundAttempt& attempt : record.attempts) {
        if (m_party.isStaged(attempt.round) && attempt.status != RoundAttempt::Status::Void &&
            record.guests[attempt.guest].isIn()) {
            live.moves += attempt.score.moves;
            live.playing += attempt.status == RoundAttempt::Status::Playing ? 1 : 0;
        }
    }
    for (const Placement& placement : record.placements) {
        if (placement.round == record.state.first) {
            live.filled << placement.slot;
        }
    }
    for (const auto& [place, feedback] : record.feedback) {
        live.feedbackAt = std::max(live.feedbackAt, feedback.writtenAt);
    }
    const Ranking stage = m_standings.ofRounds(record.state.first, record.state.end);
    for (const Standing& standing : stage.inOrder()) {
        live.solvers += standing.solved;
    }
    for (const Standing& standing : topTen(stage)) {
        live.leaders << scoreOf(standing);
    }
    return live;
}

from_host::ScreenState Reports::forScreen() const
{
    from_host::ScreenState news{common()};
    for (const from_host::StagedRound& staged : m_stage) {
        const QList<Standing>& ranking = m_standings.rounds[staged.index].inOrder();
        news.rounds.append({staged, static_cast<int>(std::ranges::count(ranking, 1, &Standing::solved))});
        if (!ranking.isEmpty() && !news.isPlaytest) {
            news.rounds.last().best = scoreOf(ranking.first());
        }
    }
    for (const Standing& standing : topTen(m_standings.total)) {
        news.totals << totalOf(standing);
    }
    for (const TeamStanding& team : m_standings.teams.mid(0, news.isPlaytest ? 0 : 10)) {
        news.teams.append({team.name, team.place, team.points});
    }
    if (news.phase == Phase::Gathering || news.phase == Phase::Lobby || news.isPlaytest) {
        news.names = latestNames();
    }
    if (news.phase == Phase::Playing || news.phase == Phase::Results) {
        news.live = live();
    }
    news.next = {m_party.nextAction(), static_cast<int>(m_party.state().deals.size()), news.step,
                 m_party.wouldCutShort()};
    news.mayPause = m_party.mayPause();
    return news;
}

int Reports::winningAttempt() const
{
    const PartyState& state = m_party.state();
    const bool isShown = state.phase == Phase::Results && !m_party.record().isPlaytest;
    for (int round = state.end - 1; isShown && round >= state.first; --round) {
        if (const Standing first = m_standings.rounds[round].inOrder().value(0); first.solved == 1) {
            return first.attempt;
        }
    }
    return Party::nobody;
}

from_host::Replay Reports::replay(int attempt, const QList<Event>& events) const
{
    const int round = m_party.record().attempts[attempt].round;
    const PartyState& state = m_party.state();
    Attempt played{m_party.levelIn(round).key(), state.deals[round].seed, state.deals[round].lookalikes};
    std::ranges::copy_if(events, std::back_inserter(played.events), [](const Event& event) {
        return event.type != Event::Type::Pause && event.type != Event::Type::Resume;
    });
    return {attempt, round, puzzlewright::toJson(played)};
}

from_host::Controls Reports::forControls() const
{
    const PartyState& state = m_party.state();
    from_host::Controls news{.plan = state.plan,
                             .opened = static_cast<int>(state.deals.size()),
                             .isDoorOpen = state.isDoorOpen,
                             .approvesNames = state.approvesNames};
    for (int round = 0; round < news.opened; ++round) {
        news.mayRedo << m_party.mayRedo(round);
    }
    return news;
}

from_host::Roster Reports::roster() const
{
    const PartyRecord& record = m_party.record();
    QSet<int> tooFast;
    for (const RoundAttempt& attempt : record.attempts) {
        if (attempt.isSolved() && attempt.isTooFast && !record.isPlaytest) {
            tooFast << attempt.guest;
        }
    }
    from_host::Roster news;
    for (int id = 0; id < record.guests.size(); ++id) {
        const Guest& guest = record.guests[id];
        const Standing* total = m_standings.total.of(id);
        const int figure = !total ? 0 : record.isPlaytest ? total->solved : total->points;
        news.guests.append({guest.name, guest.team, guest.status, figure, m_party.presenceOf(id) != Presence::Away,
                            tooFast.contains(id)});
    }
    return news;
}

from_host::Levels Reports::levels() const
{
    const bool isPlaytest = m_party.record().isPlaytest;
    from_host::Levels news;
    for (int row = 0; row < m_party.pack().levels.size(); ++row) {
        if (const Level& level = m_party.pack().levels[row]; suitsParty(level)) {
            const Round usual = usualRound(m_party.pack(), row, isPlaytest ? Venue::Playtest : Venue::Phones);
            news.levels.append(
                {row, level.title.simplified(), kindOf(level.puzzle), usual.seconds, aidsFor(level), usual});
            for (const Pace pace : isPlaytest ? QList<Pace>{Pace::Own} : pacesFor(level)) {
                news.levels.last().paces.append({pace, aidsFor(level, pace)});
            }
        }
    }
    return news;
}

from_host::Invitation invitationTo(const QString& url)
{
    constexpr int longestScannable = 500;
    QStringList rows;
    if (const QByteArray text = url.toUtf8(); !text.isEmpty() && text.size() <= longestScannable) {
        const auto code = qrcodegen::QrCode::encodeText(text.constData(), qrcodegen::QrCode::Ecc::MEDIUM);
        for (int y = 0; y < code.getSize(); ++y) {
            QString& row = rows.emplaceBack();
            for (int x = 0; x < code.getSize(); ++x) {
                row += code.getModule(x, y) ? u'1' : u'0';
            }
        }
    }
    static const QRegularExpression unsaid("^http://|/$");
    return {url, QString(url).remove(unsaid), rows};
}

} // namespace puzzlewright::party
