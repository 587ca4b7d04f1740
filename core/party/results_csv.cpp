#include "core/party/results_csv.h"

#include "core/party/standings.h"
#include "core/store/csv.h"

namespace puzzlewright::party {
namespace {

/// Both are empty unless the round was solved.
QStringList timeAndMoves(const Party& party, const Standing* standing)
{
    return standing && standing->solved > 0
               ? QStringList{csvSeconds(standing->time),
                             QString::number(party.record().attempts[standing->attempt].score.moves)}
               : QStringList(2);
}

} // namespace

QByteArray resultsCsv(const Party& party)
{
    const Standings standings = Standings::of(party);
    const QList<Round>& rounds = party.state().plan.rounds;
    QList<QStringList> rows{{"place", "name", "team", "points", "solved", "seconds"}};
    for (int round = 0; round < standings.rounds.size(); ++round) {
        const QString title = party.pack().levels[rounds[round].level].title.simplified();
        rows[0] << csvText(QString("round %1%2%3")
                               .arg(QString::number(round + 1), rounds[round].pace == Pace::Together ? " (pieces)" : "",
                                    title.isEmpty() ? title : ": " + title));
    }
    rows[0] << "too fast in rounds";
    QList<int> raced; // Their columns come last, so that the released ones stay where they were.
    for (int round = 0; round < standings.rounds.size(); ++round) {
        if (rounds[round].pace != Pace::Together) {
            raced << round;
            rows[0] << QString("round %1 seconds").arg(round + 1) << QString("round %1 moves").arg(round + 1);
        }
    }
    for (const Standing& total : standings.total.inOrder()) {
        const Guest& guest = party.record().guests[total.guest];
        QStringList cells{QString::number(total.place),  csvText(guest.name),           csvText(guest.team),
                          QString::number(total.points), QString::number(total.solved), csvSeconds(total.time)};
        QStringList flagged;
        for (int round = 0; round < standings.rounds.size(); ++round) {
            const Standing* own = standings.rounds[round].of(total.guest);
            cells << (own ? QString::number(rounds[round].pace == Pace::Together ? own->pieces : own->points)
                          : QString());
            if (own && own->attempt != Party::nobody && party.record().attempts[own->attempt].isTooFast) {
                flagged << QString::number(round + 1);
            }
        }
        cells << flagged.join(u' ');
        for (const int round : std::as_const(raced)) {
            cells << timeAndMoves(party, standings.rounds[round].of(total.guest));
        }
        rows << cells;
    }
    return csvFile(rows);
}

} // namespace puzzlewright::party
