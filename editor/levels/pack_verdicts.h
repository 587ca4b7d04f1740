#pragma once

#include "core/report/kind_report.h"
#include "player/ui/level_cache.h"

#include <QHash>
#include <QObject>

namespace puzzlewright {

class Document;
class PackRatings;

/// The levels' verdicts after a second's search each, off the GUI thread: of those in view, and of those asked for.
class PackVerdicts : public QObject {
    Q_OBJECT

public:
    PackVerdicts(const Document& document, const PackRatings& ratings, QObject* parent);

    /// Null until the level as it is now has been judged.
    [[nodiscard]] const LevelVerdict* find(const Level& level);
    /// The same, for a level that is in view and so should be judged soon.
    [[nodiscard]] const LevelVerdict* findOrRequest(const Level& level);
    /// A verdict that was reached elsewhere, perhaps with more time.
    void insert(const Level& level, const LevelVerdict& verdict);
    /// Has these rows judged, in place of those wanted before, until the pack is rearranged.
    void setWanted(QList<int> rows);

signals:
    void changed();

private:
    using Entry = LevelCache<LevelVerdict>::Entry;

    void judgeNext();

    const Document& m_document;
    const PackRatings& m_ratings;
    QHash<QUuid, Entry> m_entries;
    LevelCache<LevelVerdict> m_inView;
    QList<int> m_wanted;
    QList<int> m_batch; ///< The rows of the last job.
    BackgroundJob m_job;
};

} // namespace puzzlewright
