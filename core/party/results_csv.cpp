#include "core/party/results_csv.h"

#include "core/party/standings.h"
#include "core/store/csv.h"

namespace puzzlewright::party {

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
        rows << (cells << flagged.join(u' '));
    }
    return csvFile(rows);
}

} // namespace puzzlewright::party
