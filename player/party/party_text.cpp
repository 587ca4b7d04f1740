#include "player/party/party_text.h"

#include "core/party/spelling.h"
#include "core/report/score_text.h"

#include <QJsonArray>

namespace puzzlewright {

QString PartyText::roundName(const QJsonObject& round, const QJsonObject& state)
{
    const QString title = round["title"].toString();
    return (isPlaytest(state) ? tr("Level %1 of %2") : tr("Round %1 of %2"))
               .arg(round["index"].toInt() + 1)
               .arg(state["roundCount"].toInt()) +
           (title.isEmpty() ? title : "  ·  " + title);
}

QString PartyText::rules(const QJsonObject& round, const QJsonObject& state)
{
    const bool isTogether = round["pace"] == "together";
    const bool isRanked = !isTogether && !isPlaytest(state);
    QStringList sentences;
    if (isTogether) {
        sentences << tr("One picture for the whole room. Place the pieces that your phone is dealt.");
    } else if (isRanked) {
        sentences << (round["kind"] == "sokoban" ? tr("The fewest moves win.") : tr("The fastest wins."));
    }
    if (const int seconds = round["seconds"].toInt(); seconds > 0) {
        sentences << tr("Time limit: %1.").arg(clockText(std::chrono::seconds(seconds)));
    }
    if (const int attempts = round["attempts"].toInt(); attempts > 1 && isRanked) {
        sentences << tr("The best of %1 attempts counts.").arg(attempts);
    }
    return sentences.join(u' ');
}

QString PartyText::pointsRule()
{
    return tr("The best in each round has 1,000 points, and those behind have fewer. So your points fall when "
              "somebody beats you.");
}

QString PartyText::achievement(const QJsonObject& result, const QJsonObject& round)
{
    const QString time = timeText(party::Time(result["time"].toInteger()));
    return round["pace"] == "together"     ? tr("Pieces: %1").arg(result["pieces"].toInt())
           : result["solved"].toInt() == 0 ? QString::number(result["progress"].toInt() / 10) + u'%'
           : round["kind"] == "sokoban"    ? tr("%n move(s)", nullptr, result["moves"].toInt()) + "  ·  " + time
                                           : time;
}

QString PartyText::clock(party::Time now, const QJsonValue& from, const QJsonValue& until)
{
    constexpr party::Time roundingUp{999};
    const party::Time start(from.toInteger());
    const party::Time shown =
        until.isDouble() ? party::Time(until.toInteger()) - std::max(now, start) + roundingUp : now - start;
    return clockText(std::max(party::Time(), shown));
}

QString PartyText::headCount(const QJsonObject& state)
{
    const party::Phase phase = phaseOf(state);
    const QJsonValue live = state["live"];
    if (phase == party::Phase::Lobby) {
        return tr("Ready: %1 of %2").arg(state["ready"].toInt()).arg(state["online"].toInt());
    }
    if (phase == party::Phase::Playing && stagedRound(state).value("pace") == "together") {
        return tr("Pieces: %1").arg(live["filled"].toArray().size());
    }
    return phase == party::Phase::Playing
               ? (isPlaytest(state) ? tr("Levels solved: %1  ·  Playing: %2") : tr("Solved: %1  ·  Playing: %2"))
                     .arg(live["solvers"].toInt())
                     .arg(live["playing"].toInt())
               : (isPlaytest(state) ? tr("Testers: %1") : tr("Guests: %1")).arg(state["guestCount"].toInt());
}

QString PartyText::paceName(party::Pace pace)
{
    return pace == party::Pace::Countdown ? tr("From a countdown")
           : pace == party::Pace::Own     ? tr("At one's own pace")
                                          : tr("Together");
}

bool isPlaytest(const QJsonObject& state)
{
    return state["isPlaytest"].toBool();
}

party::Phase phaseOf(const QJsonObject& state)
{
    return party::valueIn<party::Phase>(party::phaseNames, state["phase"].toString()).value_or(party::Phase::Gathering);
}

QJsonObject stagedRound(const QJsonObject& state)
{
    const QJsonArray rounds = state["rounds"].toArray();
    return rounds.isEmpty() ? QJsonObject() : rounds.last().toObject();
}

Aids aidsOf(const QJsonObject& round)
{
    return aidsNamed(round["aids"].toVariant().toStringList());
}

} // namespace puzzlewright
