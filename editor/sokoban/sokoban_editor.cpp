#include "editor/sokoban/sokoban_editor.h"

#include "core/pack/solutions.h"
#include "editor/assist/assist_panel.h"
#include "editor/board/analysis_overlays.h"
#include "editor/board/brush_strip.h"
#include "editor/board/brushes.h"
#include "editor/board/edit_canvas.h"
#include "editor/board/tool_box.h"
#include "editor/document/document.h"
#include "editor/document/selected.h"
#include "editor/intent/intent_panel.h"
#include "editor/intent/shortcut_dialog.h"
#include "editor/sokoban/reshape_actions.h"
#include "editor/sokoban/sokoban_panel.h"
#include "editor/sokoban/verdict_badge.h"
#include "player/ui/menu_button.h"
#include "player/ui/widgets.h"

#include <QGridLayout>
#include <QHideEvent>
#include <QMenu>
#include <QToolBar>

#include <utility>

namespace puzzlewright {
namespace {

Level walledRoom()
{
    Board room(9, 7);
    for (const Point point : room.bounds()) {
        room.set(point, room.bounds().grownBy(-1).contains(point) ? Cell::Floor : Cell::Wall);
    }
    return {.puzzle = SokobanPuzzle{room}};
}

} // namespace

SokobanEditor::SokobanEditor(Document& document, QWidget* parent)
    : LevelEditor(parent)
    , m_document(document)
    , m_ratings(document)
    , m_canvas(new EditCanvas)
    , m_toolBox(new ToolBox(*m_canvas, this))
    , m_panel(new SokobanPanel(document, m_analysis))
    , m_assist(new AssistPanel(document, *m_canvas, m_analysis, *m_toolBox, m_ratings))
    , m_intent(new IntentPanel(document, *m_canvas, m_analysis, *m_toolBox))
    , m_menu(new QMenu(tr("&Sokoban"), this))
{
    auto* overlays = new AnalysisOverlays(m_analysis, *m_canvas, this);
    m_reshapeActions = (new ReshapeActions(document, *m_canvas, this))->actions();
    const QList<QAction*> solutionActions = createSolutionActions();
    QMenu* boardMenu = makeMenu(m_menu, "resize", tr("Board"), m_reshapeActions);
    QMenu* showMenu = makeMenu(m_menu, "show", tr("Show"), overlays->toggles() + m_assist->toggles());
    Brushes& brushes = m_toolBox->brushes();
    QAction* spareBoxes = createSpareBoxesAction();
    QMenu* moreMenu = makeMenu(m_menu, "add", tr("More"), brushes.more() << spareBoxes);
    moreMenu->setObjectName("moreBrushes");
    moreMenu->insertSeparator(spareBoxes);
    auto* more = new MenuButton(moreMenu);
    more->setAccessibleName(tr("More Brushes"));
    QAction* openMore = makeAction(this, {}, tr("More Brushes…"), {Qt::Key_7});
    more->setToolTip(openMore->toolTip());
    connect(openMore, &QAction::triggered, more, &QToolButton::showMenu, Qt::QueuedConnection);
    QMenu* brushMenu = makeMenu(m_menu, {}, tr("&Brush"), brushes.everyday() << openMore << brushes.nextVariant());

    m_menu->addMenu(tr("&Tool"))->addActions(m_toolBox->tools());
    m_menu->addMenu(brushMenu);
    m_menu->addMenu(boardMenu);
    m_menu->addMenu(showMenu);
    for (const QList<QAction*>& group :
         {m_toolBox->options(), solutionActions + m_intent->bypassActions(), m_assist->commands()}) {
        m_menu->addSeparator();
        m_menu->addActions(group);
    }

    auto* brushBar = new QToolBar;
    brushBar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    brushBar->addActions(brushes.everyday());
    brushBar->addWidget(more);
    auto* topRow = new QHBoxLayout;
    topRow->setContentsMargins(0, 0, 6, 0);
    topRow->setSpacing(2);
    topRow->addWidget(brushBar, 1);
    topRow->addWidget(new MenuButton(boardMenu));
    topRow->addWidget(new MenuButton(showMenu));

    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->setColumnStretch(1, 1);
    layout->addLayout(topRow, 0, 0, 1, 2);
    layout->addWidget(m_toolBox->createRail(), 1, 0, 2, 1);
    layout->addWidget(new BrushStrip(brushes, *m_canvas, this), 1, 1);
    layout->addWidget(m_canvas, 2, 1);
    layout->setRowStretch(2, 1);
    auto* badge = new VerdictBadge(m_analysis, *m_canvas, solutionActions, m_intent->bypassActions());
    layout->addWidget(badge, 3, 0, 1, 2);
    setFocusProxy(m_canvas);

    connectCanvas();
    connect(m_canvas, &EditCanvas::proposalDropped, badge, &VerdictBadge::refresh);
    connect(badge, &VerdictBadge::spareBoxesWanted, this, [this] { setSpareBoxes(true); });
    connect(m_assist, &AssistPanel::statusChanged, this, &LevelEditor::statusChanged);
    connect(m_intent, &IntentPanel::watchRequested, this, &SokobanEditor::watchBypass);
    connect(m_intent, &IntentPanel::closeRequested, m_assist, &AssistPanel::closeBypassOf);
    connect(&document, &Document::wentToChange, overlays, &AnalysisOverlays::flash);
    connect(m_panel, &SokobanPanel::problemChosen, overlays, &AnalysisOverlays::pointOut);
    connect(m_panel, &SokobanPanel::watchRequested, this, &SokobanEditor::watchRequested);
    m_menu->setEnabled(false);
}

QList<QAction*> SokobanEditor::createSolutionActions()
{
    QAction* watch = makeAction(this, "play", tr("Watch the Solution"), {Qt::Key_F6});
    QAction* store = makeAction(this, "keep", tr("Store the Solution"), {Qt::Key_F7});
    watch->setIconText(tr("Watch"));
    store->setIconText(tr("Store"));
    const auto solution = [this] { return m_analysis.result() ? m_analysis.result()->solution : Moves{}; };
    connect(watch, &QAction::triggered, this, [this, solution] { emit watchRequested(lurdOf(solution())); });
    connect(store, &QAction::triggered, this, [this, solution] {
        if (isNewSolution(puzzle(), solution())) {
            m_document.changeCurrentPuzzle(tr("Store Solution"),
                                           withSolution(puzzle(), tr("Solver's solution"), solution()));
        } else {
            emit statusChanged(tr("That solution is stored already."));
        }
    });
    connect(&m_analysis, &Analysis::resultChanged, this, [this, watch, store, solution] {
        watch->setEnabled(!solution().empty());
        store->setEnabled(watch->isEnabled() && !m_canvas->isShowingProposal());
    });
    return {watch, store};
}

QAction* SokobanEditor::createSpareBoxesAction()
{
    auto* action = new QAction(
        tr("Spare boxes") + QStringLiteral(" – ") + tr("This level may have more boxes than targets."), this);
    action->setCheckable(true);
    connect(action, &QAction::triggered, this, &SokobanEditor::setSpareBoxes);
    connect(&m_document, &Document::currentLevelChanged, action,
            [this, action] { action->setChecked(puzzle().board.hasSpareBoxes()); });
    return action;
}

void SokobanEditor::setSpareBoxes(bool hasSpareBoxes)
{
    m_document.changeSelected(editOf<SokobanPuzzle>(
        tr("Spare Boxes"), [hasSpareBoxes](SokobanPuzzle& level) { level.board.setSpareBoxes(hasSpareBoxes); }));
}

void SokobanEditor::connectCanvas()
{
    connect(m_canvas, &EditCanvas::boardShown, this, &SokobanEditor::studyShownBoard);
    connect(m_canvas, &EditCanvas::edited, this,
            [this](const BoardPatch& patch, const QString& text) { m_document.patchCurrentBoard(text, patch); });
    connect(m_canvas, &EditCanvas::playRequested, this, &SokobanEditor::playFromRequested);
    connect(m_canvas, &EditCanvas::statusChanged, this, &LevelEditor::statusChanged);
    connect(&m_document, &Document::boardShifted, this, [this](Point shift) {
        m_isPatched = true;
        m_canvas->followShift(shift);
    });
}

void SokobanEditor::studyShownBoard()
{
    if (isVisible()) {
        SokobanPuzzle shown = puzzle();
        shown.board = m_canvas->shownBoard();
        shown.relocateMarks(m_canvas->shownRelocation());
        m_analysis.study(shown);
    }
}

std::optional<SokobanPuzzle> SokobanEditor::proposal() const
{
    return m_canvas->isShowingProposal() ? std::optional(m_analysis.puzzle()) : std::nullopt;
}

/// Beside the intended solution or, failing that, beside a stored one that keeps the rule.
void SokobanEditor::watchBypass(const assist::Ruling& bypass)
{
    const SokobanPuzzle shown = m_analysis.puzzle();
    QList<Moves> rivals = workingSolutions(shown);
    rivals.prepend(m_analysis.intent() ? m_analysis.intent()->intended : Moves());
    const auto rival = std::ranges::find_if(std::as_const(rivals), [&](const Moves& moves) {
        return !moves.empty() && bypass.rule.isKeptBy(moves, shown.board);
    });
    if (rival == rivals.cend()) {
        emit watchRequested(lurdOf(bypass.bypass));
        return;
    }
    auto* dialog = new ShortcutDialog(shown.board, *rival, bypass, m_canvas->atlas().skin(), this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

void SokobanEditor::addVersionActions(const QList<QAction*>& actions)
{
    m_panel->addVersionActions(actions);
}

QList<LevelMaker> SokobanEditor::levelMakers()
{
    return {{"sokoban", tr("New &Sokoban Level"), [this] { m_document.addLevels(tr("Add Level"), {walledRoom()}); }}};
}

void SokobanEditor::showLevel(const Level& level)
{
    const Board& board = level.sokoban()->board;
    const bool isAnotherLevel = m_levelId != level.id;
    const bool isReshaped = !m_isPatched && board.bounds() != m_canvas->board().bounds();
    m_levelId = level.id;
    m_isPatched = false;
    if (isAnotherLevel || board != m_canvas->board()) { // A stroke of locks changes the level as it goes.
        m_canvas->showBoard(board);
    }
    studyShownBoard();
    if (isAnotherLevel || isReshaped) {
        m_canvas->cancel();
        m_canvas->select({});
        m_canvas->view().zoomToFit();
    }
}

QWidget* SokobanEditor::propertiesPanel()
{
    return m_panel;
}

void SokobanEditor::zoomBy(int steps)
{
    m_canvas->view().zoomBy(steps);
}

void SokobanEditor::zoomToFit()
{
    m_canvas->view().zoomToFit();
}

void SokobanEditor::setSkin(const Skin& skin)
{
    m_canvas->setSkin(skin);
    m_toolBox->brushes().setSkin(skin);
}

void SokobanEditor::selectAll()
{
    m_toolBox->chooseSelectTool();
    m_canvas->select(m_canvas->board().bounds());
}

void SokobanEditor::showEvent(QShowEvent* /*event*/)
{
    m_menu->setEnabled(true);
    if (const Level* level = m_document.currentLevel(); level && level->id == m_levelId) {
        studyShownBoard();
    }
}

void SokobanEditor::hideEvent(QHideEvent* event)
{
    if (!event->spontaneous()) {   // A long search goes on in a minimised window.
        m_menu->setEnabled(false); // That frees its keys, which the play-test uses too.
        m_analysis.stop();
    }
}

const SokobanPuzzle& SokobanEditor::puzzle() const
{
    static const SokobanPuzzle none;
    const Level* level = m_document.currentLevel();
    return level && level->sokoban() ? *level->sokoban() : none;
}

} // namespace puzzlewright
