#pragma once

#include "core/assist/needs.h"
#include "player/ui/background_job.h"

#include <QWidget>

class QListWidget;

namespace puzzlewright {

class Analysis;
class Document;
class EditCanvas;
class MarksItem;

/// While it is on show, says which of the level's mechanics it needs, and marks those that it can be solved without.
/// It takes no room for a level that has none.
class NeedsSection : public QWidget {
    Q_OBJECT

public:
    NeedsSection(Document& document, EditCanvas& canvas, const Analysis& analysis);

signals:
    /// The ruling's bypass does without its mechanic.
    void watchRequested(const puzzlewright::assist::Ruling& ruling);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void search();
    void showNeeds();
    void followSelection();
    [[nodiscard]] QString standingOf(const assist::Need& need) const;
    /// The selected one, else the first that the level can do without, else the first.
    [[nodiscard]] assist::Need chosen() const;

    const Analysis& m_analysis;
    EditCanvas& m_canvas;
    QWidget* m_body;
    QListWidget* m_list;
    QAction* m_watch;
    QAction* m_require;
    MarksItem* m_needless;
    MarksItem* m_pointed;
    Board m_board; ///< What `m_needs` are of.
    assist::Needs m_needs;
    bool m_isAsked = false;
    BackgroundJob m_job;
};

} // namespace puzzlewright
