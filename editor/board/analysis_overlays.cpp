#include "editor/board/analysis_overlays.h"

#include "core/sokoban/paths.h"
#include "editor/board/links_item.h"
#include "player/sokoban/board_view.h"
#include "player/sokoban/overlays.h"
#include "player/ui/widgets.h"

namespace puzzlewright {

AnalysisOverlays::AnalysisOverlays(const Analysis& analysis, BoardView& view, QWidget* page)
    : QObject(page)
    , m_analysis(analysis)
    , m_view(view)
    , m_deadSquares(addItem<MarksItem>(view.scene(), MarksItem::Shape::Hatching, overlayRed))
    , m_links(addItem<LinksItem>(view.scene()))
    , m_paths(addItem<PathsItem>(view.scene()))
    , m_problems(addItem<MarksItem>(view.scene(), MarksItem::Shape::Alert, overlayRed))
    , m_cause(addItem<MarksItem>(view.scene(), MarksItem::Shape::Alert, overlayRed))
    , m_pointedOut(addItem<MarksItem>(view.scene(), MarksItem::Shape::Frame, overlayAmber))
    , m_flashed(addItem<MarksItem>(view.scene(), MarksItem::Shape::Frame, overlayAmber))
    , m_padlocks(addItem<MarksItem>(view.scene(), MarksItem::Shape::Padlock, overlayBlue))
    , m_showDeadSquares(makeAction(page, "dead-squares", tr("Show Dead Squares"), {Qt::Key_D}))
    , m_showPaths(makeAction(page, "paths", tr("Show Box Paths"), {Qt::Key_O}))
    , m_hideLinks(makeAction(page, {}, tr("Hide Links and Names"), {Qt::Key_N}))
{
    const auto toggles = {std::pair<QAction*, QGraphicsItem*>(m_showDeadSquares, m_deadSquares),
                          {m_showPaths, m_paths}};
    for (const auto& [action, item] : toggles) {
        action->setCheckable(true);
        item->hide();
        connect(action, &QAction::toggled, this, [item = item](bool isOn) { item->setVisible(isOn); });
    }
    m_hideLinks->setCheckable(true);
    connect(m_hideLinks, &QAction::toggled, this, [this](bool isOn) { m_links->setVisible(!isOn); });
    connect(&analysis, &Analysis::puzzleChanged, this, [this] {
        m_links->setBoard(m_analysis.puzzle().board);
        place(m_links);
    });
    m_flashTimer.setSingleShot(true);
    m_flashTimer.callOnTimeout(this, [this] { m_flashed->setCells({}); });
    connect(&analysis, &Analysis::findingsReady, this, &AnalysisOverlays::showFindings);
    connect(&analysis, &Analysis::resultChanged, this, &AnalysisOverlays::showResult);
}

void AnalysisOverlays::pointOut(const std::vector<Point>& cells)
{
    m_pointedOut->setCells(cells);
    if (!cells.empty()) {
        m_view.reveal(cells.front());
    }
}

void AnalysisOverlays::flash(const std::vector<Point>& cells)
{
    m_flashed->setCells(cells);
    m_flashTimer.start(std::chrono::milliseconds(1500));
}

void AnalysisOverlays::showFindings(const Analysis::Findings& findings)
{
    std::vector<Point> outOfReach;
    for (const Problem& problem : findings.problems) {
        // Counts differ half the time while boxes are being placed, and no one cell is to blame.
        if (problem.isError() && problem.kind != Problem::Kind::CountsDiffer) {
            outOfReach.insert(outOfReach.end(), problem.cells.begin(), problem.cells.end());
        }
    }
    m_problems->setCells(outOfReach);
    m_deadSquares->setCells(findings.deadSquares);
    m_pointedOut->setCells({});
    place(m_problems);
    place(m_deadSquares);
    const Locks& locks = m_analysis.puzzle().locks;
    m_padlocks->setCells({locks.begin(), locks.end()});
    place(m_padlocks);
}

void AnalysisOverlays::showResult()
{
    const solver::Result result = m_analysis.result().value_or(solver::Result{});
    m_cause->setCells(result.cells);
    m_paths->setPaths(boxPaths(m_analysis.puzzle().board, result.solution));
    place(m_cause);
    place(m_paths);
}

/// A board that is growing under a stroke does not begin at the scene's origin.
void AnalysisOverlays::place(QGraphicsItem* item) const
{
    item->setPos(sceneRectOf(m_view.boardBounds()).topLeft());
}

} // namespace puzzlewright
