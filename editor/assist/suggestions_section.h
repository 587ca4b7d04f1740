#pragma once

#include "core/assist/suggestions.h"
#include "player/ui/background_job.h"

#include <QWidget>

class QListWidget;
class QPushButton;

namespace puzzlewright {

class Analysis;
class Document;
class EditCanvas;
class EditsItem;
class JobStatus;
class LockTool;
class MarksItem;

/// Repair, Tighten and Make Harder: each fills one list, whose current entry is previewed on the board.
class SuggestionsSection : public QWidget {
    Q_OBJECT

public:
    SuggestionsSection(Document& document, EditCanvas& canvas, const Analysis& analysis, const LockTool& lockTool,
                       QAction* lockAction);

    [[nodiscard]] QList<QAction*> commands() const { return {m_repair, m_tighten, m_harder}; }

signals:
    void previewToggled(bool isShown);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    /// Gives the text for when it has offered nothing.
    using Search = QString (*)(const Board&, const assist::Locks&, const solver::Options&,
                               const assist::SuggestionReport&);

    static QString findRepairs(const Board& board, const assist::Locks& locks, const solver::Options& options,
                               const assist::SuggestionReport& report);
    static QString findSpareCells(const Board& board, const assist::Locks& locks, const solver::Options& options,
                                  const assist::SuggestionReport& report);
    static QString findHarder(const Board& board, const assist::Locks& locks, const solver::Options& options,
                              const assist::SuggestionReport& report);

    void start(const QAction* command, Search search);
    void reset();
    void enableCommands();
    void showSuggestions(const assist::Suggestions& suggestions);
    void preview();
    void announcePreview();
    void apply();

    Document& m_document;
    EditCanvas& m_canvas;
    const Analysis& m_analysis;
    const LockTool& m_lockTool;
    QAction* m_repair;
    QAction* m_tighten;
    QAction* m_harder;
    JobStatus* m_status;
    QListWidget* m_list;
    QPushButton* m_apply;
    QWidget* m_offers;
    EditsItem* m_preview;
    MarksItem* m_padlocks;
    assist::Suggestions m_suggestions;
    QString m_undoText;
    BackgroundJob m_job;
};

} // namespace puzzlewright
