#include "core/store/ranking_csv.h"

#include <QStringEncoder>

namespace puzzlewright {
namespace {

QString csvText(QString text)
{
    if (QStringView(u"=+-@＝＋－＠").contains((text.trimmed() + u' ').front())) {
        text.prepend(u'\'');
    }
    return u'"' + text.replace(u'"', "\"\"") + u'"';
}

} // namespace

QByteArray rankingCsv(const QList<Score>& ranking)
{
    QString csv = "rank,name,seconds,moves,pushes,finished,aids\r\n";
    int rank = 0;
    for (const Score& score : ranking) {
        const QStringList cells{QString::number(++rank),
                                csvText(score.name),
                                QString::number(std::chrono::duration<double>(score.time).count(), 'f', 3),
                                QString::number(score.moves),
                                QString::number(score.pushes),
                                score.finishedAt.toUTC().toString(Qt::ISODate),
                                namesOf(score.aids).join(u' ')};
        csv += cells.join(u',') + "\r\n";
    }
    return QStringEncoder(QStringEncoder::Utf8, QStringEncoder::Flag::WriteBom).encode(csv);
}

} // namespace puzzlewright
