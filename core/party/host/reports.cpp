#include "core/party/host/reports.h"

#include "core/party/spelling.h"
#include "core/play/attempt_json.h"
#include "core/play/saved_numbers.h"
#include "core/report/kind_report.h"

#include <QRegularExpression>
#include <QSet>

#include <qrcodegen.hpp>

#include <algorithm>

namespace puzzlewright::party {
namespace {

/// Null for never.
QJsonValue timeValue(Time time)
{
    return time >= never ? QJsonValue() : QJsonValue(qint64{time.count()});
}

} // namespace

void Reports::rankAnew()
{
    const PartyState& state = m_party.state();
    m_standings = Standings::of(m_party);
    m_stage.clear();
    for (int round = state.first; round < state.end && state.phase != Phase::Podium; ++round) {
        const Level level = m_party.levelIn(round);
        QJsonObject fields = toJson(state.plan.rounds[round]);
        fields["index"] = round;
        fields["title"] = level.title.simplified();
        fields["kind"] = kindOf(level.puzzle);
        fields["key"] = QString(level.key());
        fields["file"] = m_files.value(round);
        fields["pieces"] = state.deals[round].pieces;
        m_stage << fields;
    }
}

QJsonObject Reports::common() const
{
    const PartyState& state = m_party.state();
    QJsonObject fields{{"type", "state"},
                       {"phase", nameIn(phaseNames, state.phase)},
                       {"step", state.step},
                       {"isPaused", state.isPaused},
                       {"isPlaytest", m_party.record().isPlaytest},
                       {"isDoorOpen", state.isDoorOpen},
                       {"startsAt", timeValue(state.startsAt)},
                       {"endsAt", timeValue(state.endsAt)},
                       {"roundCount", state.plan.rounds.size()},
                       {"guestCount", m_standings.total.inOrder().size()}};
    if (state.phase == Phase::Podium) {
        fields["message"] = m_party.pack().details.look.finalMessage;
    } else if (state.phase == Phase::Results && state.deals[state.first].builtIn > Time()) {
        fields["builtIn"] = timeValue(state.deals[state.first].builtIn);
    }
    return fields;
}

QJsonObject Reports::result(const Standing& standing) const
{
    const Guest& guest = m_party.record().guests[standing.guest];
    QJsonObject fields{{"name", guest.name},
                       {"solved", standing.solved},
                       {"time", timeValue(standing.time)},
                       {"pieces", standing.pieces}};
    if (!m_party.record().isPlaytest) {
        fields["place"] = standing.place;
        fields["points"] = standing.points;
    }
    if (standing.attempt != Party::nobody) {
        const RoundAttempt& attempt = m_party.record().attempts[standing.attempt];
        fields["moves"] = attempt.score.moves;
        fields["progress"] = attempt.progress;
    }
    return fields;
}

QJsonObject Reports::forGuest(int guest) const
{
    QJsonObject fields = common();
    if (guest == Party::nobody) {
        fields["teams"] = QJsonArray::fromStringList(m_party.state().plan.teams);
        return fields;
    }
    const Guest& own = m_party.record().guests[guest];
    fields["guest"] =
        QJsonObject{{"name", own.name}, {"team", own.team}, {"status", nameIn(guestStatusNames, own.status)}};
    const Standing* total = m_standings.total.of(guest);
    if (!own.isIn() || !total) {
        return fields;
    }
    QJsonArray rounds;
    for (QJsonObject round : m_stage) {
        const int index = round.value("index").toInt();
        round["used"] = m_party.attemptsOf(guest, index).size();
        if (const Standing* standing = m_standings.rounds[index].of(guest);
            standing && m_party.attemptOf(guest) == Party::nobody) {
            round["result"] = result(*standing);
        }
        if (const auto said = m_party.record().feedback.find({guest, index}); said != m_party.record().feedback.end()) {
            round["feedback"] = QJsonObject{{"rating", said->second.rating}, {"comment", said->second.comment}};
        }
        rounds.append(round);
    }
    fields["rounds"] = rounds;
    if (const int attempt = m_party.attemptOf(guest);
        attempt != Party::nobody) { // No place meanwhile, as it would change all the time.
        const RoundAttempt& played = m_party.record().attempts[attempt];
        fields["go"] = QJsonObject{{"id", attempt},
                                   {"round", played.round},
                                   {"startedAt", timeValue(played.startedAt)},
                                   {"endsAt", timeValue(std::min(played.deadline, m_party.state().endsAt))}};
        return fields;
    }
    if (m_party.record().isPlaytest) {
        return fields;
    }
    fields["total"] = result(*total);
    if (const auto team = std::ranges::find(m_standings.teams, own.team, &TeamStanding::name);
        team != m_standings.teams.end()) {
        fields["teamPlace"] = team->place;
    }
    return fields;
}

QJsonObject Reports::game(int attempt) const
{
    const Referee& referee = m_party.refereeOf(attempt);
    return {{"type", "game"},
            {"go", attempt},
            {"heard", referee.heard()},
            {"attempt", puzzlewright::toJson(referee.attempt())}};
}

QJsonObject Reports::hand(int guest, qsizetype knownSlots) const
{
    return {{"type", "hand"},
            {"from", knownSlots},
            {"filled", numbersToJson(m_party.picture()->filled().mid(knownSlots))},
            {"pieces", numbersToJson(m_party.picture()->handOf(guest))}};
}

QJsonArray Reports::topTen(const Ranking& ranking) const
{
    QJsonArray rows;
    for (const Standing& standing : ranking.inOrder().mid(0, m_party.record().isPlaytest ? 0 : 10)) {
        rows.append(result(standing));
    }
    return rows;
}

QJsonObject Reports::live() const
{
    const PartyState& state = m_party.state();
    qint64 moves = 0;
    int playing = 0;
    for (const RoundAttempt& attempt : m_party.record().attempts) {
        moves +=
            attempt.round >= state.first && attempt.round < state.end && attempt.status != RoundAttempt::Status::Void
                ? attempt.score.moves
                : 0;
        playing += attempt.status == RoundAttempt::Status::Playing ? 1 : 0;
    }
    QJsonArray filled;
    for (const Placement& placement : m_party.record().placements) {
        if (placement.round == state.first) {
            filled.append(placement.slot);
        }
    }
    const Ranking& ranking = m_standings.rounds[state.end - 1];
    qint64 latestFeedback = 0;
    for (const auto& [place, feedback] : m_party.record().feedback) {
        latestFeedback = std::max(latestFeedback, feedback.writtenAt);
    }
    qint64 solvers = 0; // In a playtest, of all its open levels.
    for (int round = m_party.record().isPlaytest ? state.first : state.end - 1; round < state.end; ++round) {
        solvers += std::ranges::count(m_standings.rounds[round].inOrder(), 1, &Standing::solved);
    }
    return {{"moves", moves},   {"feedbackAt", latestFeedback}, {"playing", playing}, {"solvers", solvers},
            {"filled", filled}, {"leaders", topTen(ranking)}};
}

QJsonObject Reports::forScreen() const
{
    constexpr int mostNames = 60;
    const PartyState& state = m_party.state();
    QJsonObject fields = common();
    QJsonArray rounds;
    std::ranges::copy(m_stage, std::back_inserter(rounds));
    QJsonArray names;
    const QList<Guest>& guests = m_party.record().guests;
    const bool showsNames = state.phase == Phase::Gathering || m_party.record().isPlaytest;
    for (auto guest = guests.rbegin(); guest != guests.rend() && names.size() < mostNames && showsNames; ++guest) {
        if (guest->isIn()) {
            names.append(guest->name);
        }
    }
    QJsonArray teams;
    for (const TeamStanding& team : m_standings.teams.mid(0, m_party.record().isPlaytest ? 0 : 10)) {
        teams.append(QJsonObject{{"name", team.name}, {"place", team.place}, {"points", team.points}});
    }
    fields["rounds"] = rounds;
    fields["names"] = names;
    fields["totals"] = topTen(m_standings.total);
    fields["teams"] = teams;
    if (state.phase == Phase::Playing || state.phase == Phase::Results) {
        fields["live"] = live();
    }
    return fields;
}

int Reports::winningAttempt() const
{
    const PartyState& state = m_party.state();
    const Standing first =
        state.phase == Phase::Results ? m_standings.rounds[state.end - 1].inOrder().value(0) : Standing();
    return first.solved == 1 && !m_party.record().isPlaytest ? first.attempt : Party::nobody;
}

QJsonObject Reports::replay(int attempt, const QList<Event>& events) const
{
    const int round = m_party.record().attempts[attempt].round;
    const PartyState& state = m_party.state();
    Attempt played{m_party.levelIn(round).key(), state.deals[round].seed, state.deals[round].lookalikes};
    std::ranges::copy_if(events, std::back_inserter(played.events), [](const Event& event) {
        return event.type != Event::Type::Pause && event.type != Event::Type::Resume;
    });
    return {{"type", "replay"}, {"go", attempt}, {"attempt", puzzlewright::toJson(played)}};
}

QJsonObject Reports::forControls() const
{
    const PartyState& state = m_party.state();
    QJsonArray redoable;
    for (int round = 0; round < state.deals.size(); ++round) {
        redoable.append(m_party.mayRedo(round));
    }
    return {{"type", "controls"},
            {"plan", toJson(state.plan)},
            {"opened", state.deals.size()},
            {"mayRedo", redoable},
            {"approvesNames", state.approvesNames}};
}

QJsonObject Reports::roster() const
{
    const PartyRecord& record = m_party.record();
    QSet<int> tooFast;
    for (const RoundAttempt& attempt : record.attempts) {
        if (attempt.isSolved() && attempt.isTooFast && !record.isPlaytest) {
            tooFast << attempt.guest;
        }
    }
    QJsonArray guests;
    for (int id = 0; id < record.guests.size(); ++id) {
        const Standing* total = m_standings.total.of(id);
        const int figure = !total ? 0 : record.isPlaytest ? total->solved : total->points;
        guests.append(QJsonArray{record.guests[id].name, record.guests[id].team,
                                 nameIn(guestStatusNames, record.guests[id].status), figure,
                                 m_party.presenceOf(id) != Presence::Away, tooFast.contains(id)});
    }
    return {{"type", "roster"}, {"guests", guests}};
}

QJsonObject Reports::levels() const
{
    QJsonArray levels;
    for (int row = 0; row < m_party.pack().levels.size(); ++row) {
        if (const Level& level = m_party.pack().levels[row]; suitsParty(level)) {
            const Round usual = usualRound(m_party.pack(), row);
            levels.append(QJsonArray{row, level.title.simplified(), kindOf(level.puzzle), usual.seconds,
                                     QJsonArray::fromStringList(namesOf(aidsFor(level)))});
        }
    }
    return {{"type", "levels"}, {"levels", levels}};
}

QJsonObject invitationTo(const QString& url)
{
    constexpr int longestScannable = 500;
    QJsonArray rows;
    if (const QByteArray text = url.toUtf8(); !text.isEmpty() && text.size() <= longestScannable) {
        const auto code = qrcodegen::QrCode::encodeText(text.constData(), qrcodegen::QrCode::Ecc::MEDIUM);
        for (int y = 0; y < code.getSize(); ++y) {
            QString row;
            for (int x = 0; x < code.getSize(); ++x) {
                row += code.getModule(x, y) ? u'1' : u'0';
            }
            rows.append(row);
        }
    }
    static const QRegularExpression unsaid("^http://|/$");
    return {{"type", "invitation"}, {"url", url}, {"address", QString(url).remove(unsaid)}, {"code", rows}};
}

} // namespace puzzlewright::party
