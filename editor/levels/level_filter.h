#pragma once

#include "core/report/level_query.h"

#include <QObject>
#include <QTimer>

namespace puzzlewright {

class Document;
class PackRatings;
class PackVerdicts;

/// The rows that the search lets through, for the list and the overview alike. Where it asks for a verdict or a
/// difficulty, it has those worked out, and rows join as they come. A level that is shown stays while it is edited.
///
/// Make it before the models that ask it, so that it is the first to hear of a rearrangement.
class LevelFilter : public QObject {
    Q_OBJECT

public:
    LevelFilter(const Document& document, PackVerdicts& verdicts, PackRatings& ratings, QObject* parent);

    [[nodiscard]] const LevelQuery& query() const { return m_query; }
    void setQuery(LevelQuery query);
    [[nodiscard]] bool shows(int row) const { return m_matches[row] == LevelQuery::Match::Yes; }
    [[nodiscard]] int shownCount() const;
    /// Levels that may still join.
    [[nodiscard]] int openCount() const { return static_cast<int>(m_openRows.size()); }
    /// How many were open at first.
    [[nodiscard]] int askedCount() const { return m_askedCount; }

    [[nodiscard]] bool isStopped() const { return m_isStopped; }
    void setStopped(bool isStopped);

signals:
    void queryChanged();
    /// Ascending.
    void rowsFound(const QList<int>& rows);
    /// The last open level was decided.
    void finished();
    /// The counts, or whether it is stopped.
    void progressChanged();

private:
    [[nodiscard]] LevelQuery::Match matchOf(int row) const;
    void matchAll();
    void reconsider(int row);
    void advanceSoon();
    void advance();

    const Document& m_document;
    PackVerdicts& m_verdicts;
    PackRatings& m_ratings;
    LevelQuery m_query;
    std::vector<LevelQuery::Match> m_matches;
    QList<int> m_openRows; ///< Ascending.
    int m_askedCount = 0;
    bool m_isStopped = false;
    QTimer m_pace;
};

} // namespace puzzlewright
