#include "core/formats/engines/playable_levels.h"

#include "core/formats/common/drafts.h"
#include "core/sokoban/validation.h"

#include <QCoreApplication>

namespace puzzlewright {

Result<QList<Level>> playableLevels(const Pack& pack)
{
    QList<Level> levels = pack.levels;
    levels.removeIf([](const Level& level) { return !isComplete(level.sokoban()->board); });
    if (levels.isEmpty()) {
        return failure(Error{QCoreApplication::translate("WebPage", "No level is complete enough to be played.")});
    }
    return levels;
}

QStringList unplayableLosses(const WriteJob& job)
{
    return draftLosses(job.pack.levels.size() - playableLevels(job.pack).value_or(QList<Level>()).size());
}

} // namespace puzzlewright
