#include "core/pack/solutions.h"
#include "editor/assist/assist_panel.h"
#include "editor/assist/difficulty_plot.h"
#include "editor/assist/generator_dialog.h"
#include "editor/assist/job_status.h"
#include "editor/assist/optimiser_section.h"
#include "editor/assist/suggestions_section.h"
#include "editor/assist/what_if_section.h"
#include "editor/board/edit_canvas.h"
#include "editor/sokoban/sokoban_editor.h"
#include "tests/editor/editor_rig.h"
#include "tests/support/boards.h"
#include "tests/support/input.h"
#include "tests/support/menus.h"

#include <QHelpEvent>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QTest>
#include <QThreadPool>
#include <QToolButton>
#include <QToolTip>

using namespace puzzlewright;
using namespace puzzlewright::test;
using assist::Effect;

namespace {

constexpr const char* hall = "########|#------#|#-@$--.#|#------#|########";
constexpr int patience = 30'000;

QListWidget& suggestionsOf(const EditorRig& rig)
{
    return *rig.find<QListWidget>("suggestions");
}

template <typename Section>
QString statusOf(const EditorRig& rig)
{
    return rig.find<Section>()->template findChild<JobStatus*>()->text();
}

} // namespace

class AssistTest : public QObject {
    Q_OBJECT

private slots:
    void theWhatIfMapFollowsTheBrushAndTheBoard()
    {
        EditorRig rig({hall});
        const auto outcomeAt = [&](Point cell) { return rig.find<WhatIfSection>()->map().at(cell); };
        typeText("w");
        QTRY_COMPARE(outcomeAt({4, 2}).effect, Effect::Breaks);
        QTRY_COMPARE(outcomeAt({6, 3}).effect, Effect::Same);

        QWidget* viewport = rig.canvas().viewport();
        const QPoint position = rig.canvas().centreOf({6, 3});
        QHelpEvent hover(QEvent::ToolTip, position, viewport->mapToGlobal(position));
        QCoreApplication::sendEvent(viewport, &hover);
        QVERIFY2(QToolTip::text().contains("still have 3"), qPrintable(QToolTip::text()));
        QToolTip::hideText();

        rig.stroke({{4, 2}});
        QVERIFY(outcomeAt({6, 3}).effect != Effect::Same); // Nothing is left of the old board's map.
        typeText("2");
        QTRY_VERIFY(outcomeAt({4, 2}) == (assist::Outcome{Effect::Solvable, 3}));
        typeText("w");
        QCOMPARE(outcomeAt({4, 2}).effect, Effect::None);
    }

    void aRepairIsPreviewedAppliedAndUndoneInOneStep()
    {
        EditorRig rig({"######|#$---#|#--@.#|#----#|######"});
        const QString broken = rig.board();
        rig.showTab("Assist");
        const QImage before = rig.canvas().grab().toImage();
        QVERIFY(clickButton(rig.window(), "Repair"));
        QTRY_VERIFY_WITH_TIMEOUT(suggestionsOf(rig).count() > 0 && statusOf<SuggestionsSection>(rig).isEmpty(),
                                 patience);
        QVERIFY(suggestionsOf(rig).item(0)->text().startsWith("Move the box from (2, 2) to (3, 3)."));
        const QPoint landing = rig.canvas().centreOf({2, 2});
        QVERIFY(rig.canvas().grab().toImage().pixel(landing) != before.pixel(landing));
        QCOMPARE(rig.board(), broken);

        QVERIFY(clickButton(rig.window(), "Apply"));
        QCOMPARE(rig.board(), "######|#----#|#-$@.#|#----#|######");
        QCOMPARE(suggestionsOf(rig).count(), 0);
        pressKeys({"Ctrl+Z"});
        QCOMPARE(rig.board(), broken);
    }

    void aRepairMovesAFeatureInOneStep()
    {
        EditorRig rig({"-"});
        Board board = exactBoardOf("#####|#@-#_|###-#|___#_");
        board.setFeature({3, 2}, {Feature::Kind::Exit});
        rig.document().changeCurrentPuzzle({}, SokobanPuzzle{board});
        rig.showTab("Assist");
        QVERIFY(clickButton(rig.window(), "Repair"));
        const auto moves = [&rig] {
            return suggestionsOf(rig).findItems("Exit at (4, 3): move it", Qt::MatchStartsWith);
        };
        QTRY_VERIFY_WITH_TIMEOUT(!moves().isEmpty() && statusOf<SuggestionsSection>(rig).isEmpty(), patience);
        clickMouse(suggestionsOf(rig).viewport(), suggestionsOf(rig).visualItemRect(moves().first()).center());
        QVERIFY(clickButton(rig.window(), "Apply"));
        QVERIFY(rig.puzzle().board.featureAt({2, 1}).kind == Feature::Kind::Exit);
        pressKeys({"Ctrl+Z"});
        QVERIFY(rig.puzzle().board == board);
    }

    void tighteningLeavesLockedCells()
    {
        EditorRig rig({hall});
        rig.showTab("Assist");
        typeText("k");
        rig.stroke({{1, 1}, {2, 1}});
        typeText("b");
        rig.stroke({{-1, 0}}); // The board grows, and the locks go with their cells.
        pressKeys({"Ctrl+R, Ctrl+Z, Shift+X"});
        QVERIFY(clickButton(rig.window(), "Tighten"));
        QVERIFY(clickButton(rig.window(), "Apply"));
        QCOMPARE(rig.board(), "#########|#####--#_|#.--$@##_|########_|########_");
    }

    void anEditDropsTheSuggestions()
    {
        EditorRig rig({"########|#------#|#-@$--.#|#--$-.-#|#------#|########"});
        rig.showTab("Assist");
        const auto* panel = rig.find<AssistPanel>();
        QVERIFY(panel->width() <= panel->parentWidget()->width()); // Nothing is cut off at the side.
        QVERIFY(clickButton(rig.window(), "Make Harder"));
        QTRY_VERIFY_WITH_TIMEOUT(suggestionsOf(rig).count() > 0, patience);
        rig.stroke({{6, 3}});
        QCOMPARE(suggestionsOf(rig).count(), 0);
        QVERIFY(qApp->findChild<QThreadPool*>()->waitForDone(patience)); // The search has sent all that it ever will.
        QCoreApplication::processEvents();
        QCOMPARE(suggestionsOf(rig).count(), 0);
    }

    void levelsAreGradedAndSorted()
    {
        EditorRig rig({"#######|#-----#|#-$-$-#|#.-@-.#|#######", "$@.", "@$.", hall});
        rig.showTab("Assist");
        QTRY_VERIFY(rig.find<QLabel>("grade")->text().contains("of 10"));
        QVERIFY(!rig.find<AssistPanel>()->findChild<DifficultyPlot*>());
        pressKeys({"Ctrl+PgDown"});
        QTRY_COMPARE(rig.find<QLabel>("grade")->text(), "No grade");
        QVERIFY(chooseCommand(rig.window(), "Pack", "Sort by Difficulty"));
        QCOMPARE(rig.titles(), "C,D,A,B");
        pressKeys({"Ctrl+Z, F4"});
        QCOMPARE(rig.titles(), "A,B,C,D");
        auto* plot = rig.find<DifficultyPlot>();
        QTRY_VERIFY(plot->isVisible());
        const int left = plot->fontMetrics().horizontalAdvance("Very hard") + 10;
        clickMouse(plot, {left + 3 * 56 + 28, 60});
        QCOMPARE(rig.document().currentRow(), 3);
    }

    void aShorterSolutionIsStoredBesideTheOld()
    {
        EditorRig rig({hall});
        rig.document().changeCurrentPuzzle({}, SokobanPuzzle{rig.puzzle().board, {{"Mine", "RRurrdLLdlluRRR"}}});
        rig.showTab("Assist");
        QVERIFY(clickButton(rig.window(), "Shorten"));
        QTRY_COMPARE(rig.puzzle().solutions.size(), 2);
        QCOMPARE(rig.puzzle().solutions.last().moves, "RRR");
        QVERIFY(statusOf<OptimiserSection>(rig).contains("proved that no solution has fewer pushes"));
        pressKeys({"Ctrl+Z"});
        QCOMPARE(rig.puzzle().solutions.size(), 1);
    }

    void shorteningNeverGivesWorseThanTheSolverShows()
    {
        // Too many boxes for a search that is stopped at once to take out all the detours.
        QString board = "------|-@$--.|------";
        std::string detours = "RRurrdLLdlluRRR";
        for (int lane = 1; lane < 12; ++lane) {
            board += "|------|--$--.|------";
            detours += "llldddRRurrdLLdlluRRR";
        }
        EditorRig rig({board});
        const Analysis& analysis = rig.find<SokobanEditor>()->analysis();
        const auto shownPushes = [&analysis] { return analysis.result() ? pushCount(analysis.result()->solution) : 0; };
        QTRY_VERIFY_WITH_TIMEOUT(analysis.result() && !analysis.isSearching(), patience);
        const int shown = shownPushes();
        int mostShown = 0;
        const QObject listener;
        connect(&analysis, &Analysis::resultChanged, &listener,
                [&] { mostShown = std::max(mostShown, shownPushes()); });
        rig.document().changeCurrentPuzzle({}, SokobanPuzzle{rig.puzzle().board, {{"Mine", detours}}});
        QTRY_VERIFY_WITH_TIMEOUT(analysis.result() && !analysis.isSearching(), patience);
        QCOMPARE_LE(mostShown, shown);

        rig.showTab("Assist");
        const auto* section = rig.find<OptimiserSection>();
        QTest::mouseClick(section->findChild<QPushButton*>(), Qt::LeftButton);
        QTest::mouseClick(section->findChild<JobStatus*>()->findChild<QToolButton*>(), Qt::LeftButton);
        QTRY_COMPARE_LE(pushCount(bestSolution(rig.puzzle())), shown);
    }

    void shorteningNeedsNoStoredSolution()
    {
        EditorRig rig({hall});
        rig.showTab("Assist");
        QVERIFY(clickButton(rig.window(), "Shorten"));
        QTRY_COMPARE(rig.puzzle().solutions.value(0).moves, "RRR");
    }

    void generatedLevelsArePickedFromAGallery()
    {
        EditorRig rig;
        pressKeys({"Ctrl+G"});
        auto* dialog = rig.find<GeneratorDialog>();
        QVERIFY(dialog);
        activate(*dialog);
        QVERIFY(clickButton(*dialog, "Generate"));
        auto* gallery = dialog->findChild<QListWidget*>();
        QTRY_VERIFY_WITH_TIMEOUT(gallery->count() >= 3, 3 * patience);
        for (const int row : {2, 0}) {
            clickMouse(gallery->viewport(), gallery->visualItemRect(gallery->item(row)).center());
        }
        QVERIFY(clickButton(*dialog, "Add 2 Level(s)"));
        QCOMPARE(rig.titles(), "Generated 1-1,Generated 1-3");
        QCOMPARE(workingSolutions(rig.puzzle()).size(), 1);
        QCOMPARE(rig.document().undoStack().count(), 1);
    }
};

QTEST_MAIN(AssistTest)
#include "assist_test.moc"
