#pragma once

#include "core/assist/difficulty.h"
#include "core/pack/level.h"
#include "player/ui/background_job.h"

#include <QHash>
#include <QObject>

namespace puzzlewright {

class Document;

/// Rates the document's Sokoban levels off the GUI thread, the current one first.
class PackRatings : public QObject {
    Q_OBJECT

public:
    struct Rating {
        SokobanPuzzle puzzle; ///< What was rated.
        assist::Difficulty difficulty;
    };

    explicit PackRatings(const Document& document);

    /// Null for a picture level, or one that is not rated yet.
    [[nodiscard]] const assist::Difficulty* find(const Level& level) const;
    /// The rows before this one are rated.
    [[nodiscard]] int nextRow() const { return m_nextRow; }
    [[nodiscard]] bool isComplete() const;

    enum class Scope { Nothing, CurrentLevel, Pack };
    void setScope(Scope scope);
    [[nodiscard]] Scope scope() const { return m_scope; }

signals:
    void changed();

private:
    [[nodiscard]] bool needsRating(const Level& level) const { return level.sokoban() && !find(level); }
    void rateNext();

    const Document& m_document;
    QHash<QUuid, Rating> m_ratings;
    Scope m_scope = Scope::Nothing;
    int m_nextRow = 0;
    BackgroundJob m_job;
};

} // namespace puzzlewright
