#include "editor/window/play_test.h"

#include "core/pack/solutions.h"
#include "core/sokoban/paths.h"
#include "editor/document/document.h"
#include "player/sokoban/sokoban_view.h"
#include "player/ui/banner.h"
#include "player/ui/widgets.h"

#include <QPushButton>
#include <QToolBar>
#include <QToolButton>

namespace puzzlewright {

PlayTest::PlayTest(Document& document, QWidget* parent)
    : PlaySession(tr("Back to the Editor"), parent)
    , m_document(document)
    , m_keep(makeAction(this, "keep", tr("Keep Position as a New Level"), {Qt::Key_K}))
{
    toolBar()->insertAction(toolBar()->actions().constFirst(), m_keep);
    qobject_cast<QToolButton*>(toolBar()->widgetForAction(m_keep))->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    connect(m_keep, &QAction::triggered, this, &PlayTest::keepPosition);
    connect(this, &PlaySession::levelStarted, this, &PlayTest::prepareLevel);
    connect(this, &PlaySession::won, this, &PlayTest::offerToStore);
}

void PlayTest::playCurrentLevel(const std::optional<SokobanPuzzle>& proposal)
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
    puzzle.board.set(cell, withStart(puzzle.board.at(cell)));
    puzzle.solutions.clear();
    play(std::move(pack), m_document.currentRow());
}

void PlayTest::watch(const std::string& lurd, const std::optional<SokobanPuzzle>& proposal, int from)
{
    playCurrentLevel(proposal);
    qobject_cast<SokobanView*>(view())->watch(lurd, from);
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

void PlayTest::offerToStore()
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
    QPushButton* store = banner()->offer(tr("&Store Solution"), [this, solution] {
        m_document.setCurrentRow(m_document.rowOf(level().id));
        m_document.changeCurrentPuzzle(tr("Store Solution"), withSolution(*draft(), tr("Play-test"), *solution));
        view()->setFocus();
    });
    connect(store, &QPushButton::clicked, store, [store] {
        store->setText(tr("Stored"));
        store->setEnabled(false);
    });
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
