#pragma once

#include "core/pack/level.h"
#include "core/report/rating.h"
#include "player/ui/background_job.h"

#include <QHash>
#include <QObject>
#include <QTimer>

namespace puzzlewright {

class Document;

/// Rates the document's Sokoban levels off the GUI thread: the current one, those in view, and then the rest.
class PackRatings : public QObject {
    Q_OBJECT

public:
    explicit PackRatings(const Document& document);

    /// Null for a picture level, or one that is not rated yet.
    [[nodiscard]] const Rating* find(const Level& level) const;
    /// By row.
    [[nodiscard]] const std::vector<std::optional<double>>& scores() const { return m_scores; }
    /// The score that testers' plays give the level in that row.
    [[nodiscard]] std::optional<double> measured(int row) const;
    /// By the levels' ids.
    void setMeasured(QHash<QUuid, double> scores);
    /// The rows before this one are rated.
    [[nodiscard]] int nextRow() const { return m_nextRow; }
    [[nodiscard]] bool isComplete() const;

    enum class Scope { Nothing, CurrentLevel, Pack };
    /// The widest that any viewer asks for is rated.
    void setScope(const QObject* viewer, Scope scope);
    [[nodiscard]] Scope scope() const;
    void setRowsInView(QList<int> rows);
    /// These are rated whatever the scope, until the pack is rearranged.
    void setWanted(QList<int> rows);

signals:
    /// At once for the current level, and a few times a second for the others.
    void changed();

private:
    struct Entry {
        int row = 0;          ///< As it was then.
        SokobanPuzzle puzzle; ///< What was rated.
        Rating rating;
    };

    [[nodiscard]] bool needsRating(const Level& level) const { return level.traits().hasSolutions && !find(level); }
    [[nodiscard]] QList<int> nextRows();
    void rateNext();
    void refreshScore(int row);

    const Document& m_document;
    QHash<QUuid, Entry> m_ratings;
    std::vector<std::optional<double>> m_scores;
    QHash<QUuid, double> m_measured;
    QHash<const QObject*, Scope> m_scopes;
    QList<int> m_rowsInView;
    QList<int> m_wanted;
    QList<int> m_batch; ///< The rows of the last job.
    int m_nextRow = 0;
    QTimer m_announcement;
    BackgroundJob m_job;
};

} // namespace puzzlewright
