#include "editor/window/play_test.h"

#include "core/pack/solutions.h"
#include "core/sokoban/paths.h"
#include "core/solver/solver.h"
#include "editor/document/document.h"
#include "player/sokoban/sokoban_view.h"
#include "player/ui/banner.h"
#include "player/ui/questions.h"
#include "player/ui/widgets.h"

#include <QPushButton>
#include <QToolBar>
#include <QToolButton>

#include <algorithm>

namespace puzzlewright {
namespace {

/// By pushes or by moves. A first solution does.
bool setsRecord(const SokobanPuzzle& puzzle, const Moves& solution)
{
    const QList<Moves> stored = workingSolutions(puzzle);
    return std::ranges::any_of(std::array{solver::Goal::FewestPushes, solver::Goal::FewestMoves}, [&](auto goal) {
        return std::ranges::all_of(stored, [&](const Moves& each) { return solver::isShorter(solution, each, goal); });
    });
}

} // namespace

PlayTest::PlayTest(Document& document, QWidget* parent)
    : PlaySession(tr("Back to the Editor"), parent)
    , m_document(document)
    , m_keep(makeAction(this, "keep", tr("Keep Position as a New Level"), {Qt::Key_K}))
{
    toolBar()->insertAction(toolBar()->actions().constFirst(), m_keep);
    qobject_cast<QToolButton*>(toolBar()->widgetForAction(m_keep))->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    connect(m_keep, &QAction::triggered, this, &PlayTest::keepPosition);
    connect(this, &PlaySession::levelStarted, this, &PlayTest::prepareLevel);
    connect(this, &PlaySession::won, this, &PlayTest::takeWin);
    connect(this, &PlaySession::levelEnding, this, &PlayTest::putAside);
    connect(&document, &Document::aboutToReset, this, [this] { m_unfinished.clear(); });
    setSavedGames(std::bind_front(&PlayTest::recall, this));
}

void PlayTest::playCurrentLevel(const std::optional<SokobanPuzzle>& proposal)
{
    start(proposal);
    if (m_unfinished.value(level().id).attempt.puzzle == level().key()) {
        emit statusChanged(tr("This is the game that you left unfinished."));
    }
}

void PlayTest::start(const std::optional<SokobanPuzzle>& proposal)
{
    Pack pack = m_document.pack();
    if (proposal) {
        Level& level = pack.levels[m_document.currentRow()];
        level.puzzle = *proposal;
        level.title = tr("%1 (with the suggestion)").arg(level.title);
    }
    play(std::move(pack), m_document.currentRow());
}

void PlayTest::playFrom(Point cell)
{
    Pack pack = m_document.pack();
    SokobanPuzzle& puzzle = *pack.levels[m_document.currentRow()].sokoban();
    if (cell == puzzle.board.start()) {
        m_unfinished.remove(m_document.currentLevel()->id);
    }
    puzzle.board.set(cell, withStart(puzzle.board.at(cell)));
    puzzle.solutions.clear();
    play(std::move(pack), m_document.currentRow());
}

void PlayTest::watch(const std::string& lurd, const std::optional<SokobanPuzzle>& proposal, int from)
{
    start(proposal);
    qobject_cast<SokobanView*>(view())->watch(lurd, from);
}

bool PlayTest::isDraft(const Level& played) const
{
    const int row = m_document.rowOf(played.id);
    return row >= 0 && m_document.pack().levels.at(row).key() == played.key();
}

void PlayTest::recall(const Level& level, PlayOptions& options) const
{
    if (const Unfinished left = m_unfinished.value(level.id); left.attempt.puzzle == level.key()) {
        options.saved = left.attempt;
        options.viewpoint = left.viewpoint;
    }
}

void PlayTest::putAside()
{
    const Playthrough* played = view()->playthrough();
    if (!played || !isDraft(level())) {
        return;
    }
    if (played->game().isBegun() && !played->game().isSolved()) {
        m_unfinished.insert(level().id, {played->attempt(), view()->viewpoint()});
    } else {
        m_unfinished.remove(level().id);
    }
}

const SokobanPuzzle* PlayTest::draft() const
{
    const int row = m_document.rowOf(level().id);
    return row < 0 ? nullptr : m_document.pack().levels.at(row).sokoban();
}

void PlayTest::prepareLevel()
{
    m_document.setCurrentRow(m_document.rowOf(level().id));
    m_keep->setVisible(level().traits().hasSolutions);
    if (level().sokoban()) {
        for (const Moves& solution : workingSolutions(*level().sokoban())) {
            view()->setRecord(static_cast<int>(solution.size()), pushCount(solution));
        }
    }
}

void PlayTest::takeWin()
{
    if (!draft()) {
        return;
    }
    // A game begun away from the start counts if the player could have walked there.
    const Board& played = level().sokoban()->board;
    std::optional<Moves> solution = walkTo(draft()->board, *played.start());
    if (!solution) {
        return;
    }
    std::ranges::copy(qobject_cast<SokobanView*>(view())->game().solution(), std::back_inserter(*solution));
    if (!isNewSolution(*draft(), *solution)) {
        return;
    }
    if (setsRecord(*draft(), *solution) && mayEndRedo()) {
        store(*solution);
    }
    const auto isStored = [this, solution] { return !isNewSolution(*draft(), *solution); };
    const auto label = [isStored] { return isStored() ? tr("Solution Stored · &Undo") : tr("&Store Solution"); };
    QPushButton* button = banner()->offer(label(), [this, solution, isStored] {
        isStored() ? takeBack(*solution) : store(*solution);
        view()->setFocus();
    });
    connect(button, &QPushButton::clicked, button, [button, label] { button->setText(label()); });
}

/// One undone step is a slip that was taken back. Several may be work that the designer means to return to.
bool PlayTest::mayEndRedo()
{
    const int undone = m_document.undoStack().count() - m_document.undoStack().index();
    return undone < 2 || isConfirmed(this,
                                     tr("Store this solution? The %n step(s) that you undid could then not be redone.",
                                        nullptr, undone),
                                     tr("&Store Solution"));
}

void PlayTest::store(const Moves& solution)
{
    const int row = m_document.rowOf(level().id);
    Level changed = m_document.pack().levels.at(row);
    changed.puzzle = withSolution(*draft(), tr("Play-test"), solution);
    m_document.changeLevel(tr("Store Solution"), row, std::move(changed));
    m_storingStep = m_document.undoStack().index();
}

void PlayTest::takeBack(const Moves& solution)
{
    if (m_document.undoStack().index() == m_storingStep) {
        m_document.undoStack().undo();
        return;
    }
    const int row = m_document.rowOf(level().id);
    Level changed = m_document.pack().levels.at(row);
    changed.sokoban()->solutions.removeIf(
        [lurd = lurdOf(solution)](const Solution& each) { return each.moves == lurd; });
    m_document.changeLevel(tr("Delete Solution"), row, std::move(changed));
}

void PlayTest::keepPosition()
{
    const Game& game = qobject_cast<SokobanView*>(view())->game();
    const QString title = level().title.isEmpty() ? QString() : tr("%1, move %2").arg(level().title).arg(game.moves());
    m_document.addLevels(
        tr("Keep Position"),
        {Level{.title = title, .author = level().author, .puzzle = SokobanPuzzle{game.positionAsLevel()}}});
    emit statusChanged(tr("The position is now level %1.").arg(m_document.currentRow() + 1));
}

} // namespace puzzlewright
