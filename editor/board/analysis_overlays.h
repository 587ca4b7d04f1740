#pragma once

#include "editor/board/analysis.h"

#include <QTimer>

class QAction;
class QGraphicsItem;

namespace puzzlewright {

class BoardView;
class LinksItem;
class MarksItem;
class PathsItem;

/// Draws what the analysis found on the board: problems, the cause of a deadlock, dead squares, box paths.
/// And the locks, and the links between features.
class AnalysisOverlays : public QObject {
    Q_OBJECT

public:
    AnalysisOverlays(const Analysis& analysis, BoardView& view, QWidget* page);

    [[nodiscard]] QList<QAction*> toggles() const { return {m_showDeadSquares, m_showPaths, m_hideLinks}; }
    /// Frames the cells until the next edit, and brings them into view.
    void pointOut(const std::vector<Point>& cells);
    /// Frames them for a moment.
    void flash(const std::vector<Point>& cells);

private:
    void showFindings(const Analysis::Findings& findings);
    void showResult();
    void place(QGraphicsItem* item) const;

    const Analysis& m_analysis;
    BoardView& m_view;
    MarksItem* m_deadSquares;
    LinksItem* m_links;
    PathsItem* m_paths;
    MarksItem* m_problems;
    MarksItem* m_cause;
    MarksItem* m_pointedOut;
    MarksItem* m_flashed;
    MarksItem* m_padlocks;
    QTimer m_flashTimer;
    QAction* m_showDeadSquares;
    QAction* m_showPaths;
    QAction* m_hideLinks;
};

} // namespace puzzlewright
