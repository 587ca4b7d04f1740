#include "core/report/credit.h"

#include <QCoreApplication>

namespace puzzlewright {

QString anonymousAuthor()
{
    return QCoreApplication::translate("Credit", "Anonymous");
}

QList<Level> creditedLevels(const Pack& source, const QString& newAuthor)
{
    QList<Level> levels = source.levels;
    const QString oldAuthor = source.details.author.trimmed();
    if (oldAuthor == newAuthor.trimmed()) {
        return levels;
    }
    const QString credit = oldAuthor.isEmpty() ? anonymousAuthor() : oldAuthor;
    for (Level& level : levels) {
        if (level.author.isEmpty()) {
            level.author = credit;
        }
    }
    return levels;
}

} // namespace puzzlewright
