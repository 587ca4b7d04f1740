#include "core/party/plan.h"

#include "core/base/limits.h"
#include "core/party/names.h"
#include "core/party/spelling.h"

#include <QJsonArray>

#include <algorithm>

namespace puzzlewright::party {
namespace {

std::optional<Round> roundIn(const QJsonValue& fields, const Pack& pack)
{
    const int row = fields["level"].toInt(-1);
    const auto pace = valueIn<Pace>(paceNames, fields["pace"].toString());
    if (row < 0 || row >= pack.levels.size() || !suitsParty(pack.levels[row]) || !pace) {
        return std::nullopt;
    }
    Round round{row, *pace, std::clamp(fields["seconds"].toInt(), 0, Plan::mostSeconds),
                std::clamp(fields["attempts"].toInt(), 1, Plan::mostAttempts),
                aidsNamed(fields["aids"].toVariant().toStringList())};
    if (!pacesFor(pack.levels[row]).contains(round.pace)) {
        round.pace = Pace::Countdown;
    }
    const Aids possible = aidsFor(pack.levels[row], round.pace);
    std::erase_if(round.aids, [&possible](Aid aid) { return !possible.contains(aid); });
    return round;
}

} // namespace

int Plan::endOfStage(int first) const
{
    int end = first + 1;
    while (end < rounds.size() && rounds[first].pace == Pace::Own && rounds[end].pace == Pace::Own) {
        ++end;
    }
    return end;
}

bool suitsParty(const Level& level)
{
    return level.isPlayable() && cutPlanOf(level.puzzle).roughCount() <= limits::piecesInRound;
}

Aids aidsFor(const Level& level, Pace pace)
{
    const KindTraits& traits = pace == Pace::Together ? JigsawPuzzle::traits : level.traits();
    return traits.offersGhost && !level.isMystery() ? Aids{Aid::Hint, Aid::Ghost}
           : traits.offersNumbers                   ? Aids{Aid::Hint, Aid::Numbers}
                                                    : Aids{Aid::Hint};
}

QList<Pace> pacesFor(const Level& level)
{
    return level.traits().isCut ? QList<Pace>{Pace::Countdown, Pace::Own, Pace::Together}
                                : QList<Pace>{Pace::Countdown, Pace::Own};
}

Round usualRound(const Pack& pack, int level, Venue venue)
{
    constexpr int piecesPerMinute = 6;
    const Level& chosen = pack.levels[level];
    const int minutes =
        chosen.traits().isCut ? std::clamp(cutPlanOf(chosen.puzzle).roughCount() / piecesPerMinute, 3, 30) : 5;
    return {.level = level,
            .pace = venue == Venue::Phones ? Pace::Countdown : Pace::Own,
            .seconds = venue == Venue::Playtest ? 0 : 60 * minutes,
            .attempts = venue == Venue::Playtest ? Plan::mostAttempts : 1,
            .aids = aidsFor(chosen).contains(Aid::Ghost) ? Aids{Aid::Ghost} : Aids()};
}

Plan usualPlan(const Pack& pack, Venue venue)
{
    const int rounds = venue == Venue::Playtest ? Plan::mostRounds : 3;
    Plan plan{.openMinutes = venue == Venue::Phones ? 30 : 0};
    for (int level = 0; level < pack.levels.size() && plan.rounds.size() < rounds; ++level) {
        if (suitsParty(pack.levels[level])) {
            plan.rounds << usualRound(pack, level, venue);
        }
    }
    return plan;
}

int piecesFor(const Level& level, int phones)
{
    // A published cut that follows the photo cannot be made again at another count.
    const bool isTraced = !cutPlanOf(level.puzzle).traced.points.isEmpty();
    return isTraced ? 0 : std::min(phones * 6 / 5, limits::piecesInRound);
}

Level levelOf(const Pack& pack, const Round& round, int pieces)
{
    Level level = pack.levels[round.level];
    level.otherCounts.clear(); // Guests are ranked on one cut.
    if (round.pace == Pace::Together) {
        const auto* own = std::get_if<JigsawPuzzle>(&level.puzzle);
        const CutPlan ownPlan = cutPlanOf(level.puzzle);
        JigsawPuzzle jigsaw = own ? *own : JigsawPuzzle{*pictureOf(level.puzzle)};
        jigsaw.mode = JigsawMode::Tray;
        jigsaw.rotatesPieces = false;
        jigsaw.cutSize = PieceCount{pieces};
        if (pieces <= ownPlan.roughCount() || jigsaw.cutPlan().problem()) {
            jigsaw.cutSize = ownPlan.cutSize;
            if (own && own->provenance.appliesTo(*own)) { // It is the same cut, however it is played.
                jigsaw.provenance.ownKey = keyOf(jigsaw.identity());
            }
        }
        level.puzzle = jigsaw;
    }
    return level;
}

QJsonObject toJson(const Round& round)
{
    return {{"level", round.level},
            {"pace", nameIn(paceNames, round.pace)},
            {"seconds", round.seconds},
            {"attempts", round.attempts},
            {"aids", QJsonArray::fromStringList(namesOf(round.aids))}};
}

QJsonObject toJson(const Plan& plan)
{
    QJsonArray rounds;
    for (const Round& round : plan.rounds) {
        rounds.append(toJson(round));
    }
    return {{"rounds", rounds}, {"teams", QJsonArray::fromStringList(plan.teams)}, {"openMinutes", plan.openMinutes}};
}

std::optional<Plan> planFromJson(const QJsonObject& object, const Pack& pack)
{
    Plan plan{.openMinutes = std::clamp(object["openMinutes"].toInt(), 0, Plan::mostOpenMinutes)};
    for (const auto& fields : object["rounds"].toArray()) {
        const std::optional<Round> round = roundIn(fields, pack);
        if (!round || plan.rounds.size() == Plan::mostRounds) {
            return std::nullopt;
        }
        plan.rounds << *round;
    }
    for (const auto& typed : object["teams"].toArray()) {
        const QString team = cleanName(typed.toString());
        if (!team.isEmpty() && !plan.teams.contains(team) && plan.teams.size() < Plan::mostTeams) {
            plan.teams << team;
        }
    }
    return plan;
}

} // namespace puzzlewright::party
