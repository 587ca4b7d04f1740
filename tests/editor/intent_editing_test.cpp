#include "core/formats/formats.h"
#include "core/pack/solutions.h"
#include "editor/assist/what_if_section.h"
#include "editor/board/edit_canvas.h"
#include "editor/intent/shortcut_dialog.h"
#include "editor/levels/level_list.h"
#include "editor/sokoban/verdict_badge.h"
#include "player/sokoban/sokoban_view.h"
#include "tests/editor/editor_rig.h"
#include "tests/support/boards.h"
#include "tests/support/input.h"
#include "tests/support/menus.h"

#include <QApplication>
#include <QComboBox>
#include <QLabel>
#include <QListWidget>
#include <QMenu>
#include <QTest>

using namespace puzzlewright;
using namespace puzzlewright::test;

namespace {

using Kind = Rule::Kind;

/// The box goes round by the lower corridor in 7 pushes. Without the wall at (4, 2), 3 would do.
constexpr auto detour = "########|#--##--#|#@$-#.-#|#--##--#|#------#|#------#|########";
constexpr Point shortcutCell{4, 2};

QString headline(const EditorRig& rig)
{
    return rig.find<VerdictBadge>()->headline();
}

QString entry(const EditorRig& rig, const QString& list, int row = 0)
{
    const QListWidgetItem* item = rig.find<QListWidget>(list)->item(row);
    return item ? item->text().replace(QChar::Nbsp, u' ') : QString();
}

void setRule(const EditorRig& rig, Point cell, const QString& words)
{
    typeText("t");
    rig.stroke({cell});
    auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
    QVERIFY(menu);
    for (QAction* action : menu->actions()) {
        if (action->text().contains(words)) {
            QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(action).center());
            break;
        }
    }
    activate(*rig.canvas().window());
}

void setPuzzle(EditorRig& rig, const std::function<void(SokobanPuzzle&)>& change)
{
    Pack pack = rig.document().pack();
    change(*pack.levels[0].sokoban());
    rig.document().reset(pack);
}

} // namespace

class IntentEditingTest : public QObject {
    Q_OBJECT

private slots:
    void aShortcutIsToldWatchedAndClosed()
    {
        EditorRig rig({detour});
        typeText("t");
        auto* intended = rig.find<QComboBox>("intended");
        QTRY_COMPARE(intended->count(), 2);
        QTRY_VERIFY(rig.find<VerdictBadge>()->detail().contains("fewest"));
        QTest::keyClick(intended, Qt::Key_Down);
        QCOMPARE(intendedIndex(rig.puzzle()), 0);
        QTRY_COMPARE(headline(rig), "Solvable · No shorter way");

        typeText("2");
        pressMouse(rig.canvas().viewport(), rig.canvas().centreOf(shortcutCell));
        QTRY_COMPARE(headline(rig), "Solvable · Has a shortcut"); // With the brush still down.
        releaseMouse(rig.canvas().viewport(), rig.canvas().centreOf(shortcutCell));
        QTRY_COMPARE(rig.find<VerdictBadge>()->detail(), "A shortcut takes 3 push(es), and the intended solution 7.");
        QTRY_COMPARE(rig.find<LevelList>()->model()->index(0, 0).data(Qt::AccessibleDescriptionRole), "Has a shortcut");
        QString report;
        onDialog("QDialog", [&report](QWidget& dialog) {
            report = dialog.findChild<QListWidget*>()->item(0)->text();
            QTest::keyClick(&dialog, Qt::Key_Escape);
        });
        pressKeys({"F8"});
        QVERIFY2(report.contains("Shortcut: A shortcut takes 3"), qPrintable(report));

        activate(rig.window());
        QVERIFY(clickButton(*rig.find<VerdictBadge>(), "Watch the Shortcut"));
        auto* dialog = rig.find<ShortcutDialog>();
        const QList<BoardView*> boards = dialog->findChildren<BoardView*>();
        QCOMPARE(boards.size(), 2);
        QTRY_VERIFY(boards[1]->shownBoard().isSolved());
        QVERIFY(!boards[0]->shownBoard().isSolved());
        QVERIFY(clickButton(*dialog, "Close"));

        activate(rig.window());
        QVERIFY(clickButton(*rig.find<VerdictBadge>(), "Close the Shortcut"));
        QTRY_COMPARE(headline(rig), "With this suggestion: Solvable · No shorter way");
        QVERIFY(clickButton(rig.window(), "Apply"));
        QTRY_COMPARE(headline(rig), "Solvable · No shorter way");
    }

    void aRuleIsSetByPointingAndJudgedLive()
    {
        EditorRig rig({detour});
        setRule(rig, {3, 4}, "pushed onto");
        QCOMPARE(rig.puzzle().rules, (Rules{{Kind::BoxCrosses, {3, 4}}}));
        QTRY_COMPARE(entry(rig, "rules"), "1. Every solution pushes a box onto (4, 5).\nProved.");
        typeText("2");
        rig.stroke({shortcutCell});
        QTRY_VERIFY(entry(rig, "rules").endsWith("Bypassed in 3 push(es)."));
        pressKeys({"Shift+F6"});
        QTRY_VERIFY(qobject_cast<SokobanView*>(rig.playView())->game().isWon());
        QCOMPARE(qobject_cast<SokobanView*>(rig.playView())->game().pushes(), 3);
        pressKeys({"Esc"});

        typeText("t");
        rig.stroke({{3, 4}}, Qt::RightButton);
        QVERIFY(rig.puzzle().rules.empty());
        pressKeys({"Ctrl+Z, Ctrl+Z"});
        QTRY_VERIFY(entry(rig, "rules").endsWith("Proved."));
    }

    void rulesAndLocksFollowTheBoard()
    {
        EditorRig rig({detour});
        setPuzzle(rig, [](SokobanPuzzle& puzzle) {
            puzzle.rules = {{Kind::BoxMoves, {2, 2}}, {Kind::FillsLast, {5, 2}}, {Kind::PlayerVisits, {2, 2}}};
            puzzle.locks = {{5, 2}};
        });
        const SokobanPuzzle before = rig.puzzle();
        const auto cells = [&rig] {
            std::vector<Point> points;
            std::ranges::transform(rig.puzzle().rules, std::back_inserter(points), &Rule::cell);
            points.insert(points.end(), rig.puzzle().locks.begin(), rig.puzzle().locks.end());
            return points;
        };
        typeText("m");
        rig.stroke({{2, 2}, {2, 3}});
        rig.stroke({{5, 2}, {5, 3}});
        QCOMPARE(cells(), (std::vector<Point>{{2, 3}, {5, 3}, {2, 2}, {5, 2}}));
        typeText("b");
        rig.stroke({{-1, -1}});
        QCOMPARE(cells(), (std::vector<Point>{{3, 4}, {6, 4}, {3, 3}, {6, 3}}));
        pressKeys({"Ctrl+T"});
        QCOMPARE(cells(), (std::vector<Point>{{2, 3}, {5, 3}, {2, 2}, {5, 2}}));
        pressKeys({"Shift+X"});
        QCOMPARE(cells(), (std::vector<Point>{{5, 3}, {2, 3}, {5, 2}, {2, 2}}));
        pressKeys({"Ctrl+R"});
        QCOMPARE(cells(), (std::vector<Point>{{3, 5}, {3, 2}, {4, 5}, {4, 2}}));
        typeText("s");
        rig.stroke({{3, 5}, {4, 5}});
        pressKeys({"Shift+X"});
        rig.stroke({{3, 5}, {3, 6}});
        QCOMPARE(cells(), (std::vector<Point>{{4, 6}, {3, 2}, {3, 6}, {4, 2}}));
        QVERIFY(hasBox(rig.puzzle().board.at({4, 6})) && hasTarget(rig.puzzle().board.at({3, 2})));

        onDialog("QDialog", [](QWidget& dialog) {
            typeText("9");
            QVERIFY(clickButton(dialog, "↘"));
            QVERIFY(clickButton(dialog, "OK"));
        });
        pressKeys({"Ctrl+Alt+R"});
        QCOMPARE(cells(), (std::vector<Point>{{6, 6}, {5, 2}, {5, 6}, {6, 2}}));
        activate(rig.window());
        while (rig.document().undoStack().canUndo()) {
            pressKeys({"Ctrl+Z"});
        }
        QVERIFY(rig.puzzle() == before);
    }

    void oneClickPinsWhatHoldsNow()
    {
        EditorRig rig({"########|#--##-*#|#@$-#.-#|#--##--#|#------#|#------#|########"});
        typeText("t");
        auto* truths = rig.find<QListWidget>("truths");
        QTRY_VERIFY(truths->count() > 0 && truths->isVisible());
        QCOMPARE(rig.find<QLabel>("idleBoxes")->text(), "1 box(es), marked Z, need never move.");
        const QString offer = entry(rig, "truths");
        QCoreApplication::processEvents();
        clickMouse(truths->viewport(), truths->visualItemRect(truths->item(0)).center());
        QTRY_COMPARE(entry(rig, "rules"), "1. " + offer + "\nProved.");
        QVERIFY(entry(rig, "truths") != offer);
    }

    void aSuggestionStandsInForTheLevelUntilItIsDropped()
    {
        EditorRig rig({"########|#------#|#-@$--.#|#------#|########"});
        rig.showTab("Assist");
        QVERIFY(clickButton(rig.window(), "Tighten"));
        QTRY_VERIFY(headline(rig).startsWith("With this suggestion"));
        rig.stroke({{1, 2}}); // That cell stays floor.
        rig.stroke({{1, 1}});
        rig.stroke({{1, 1}});
        const QString tight = "########|########|#-@$--.#|########|########";
        QCOMPARE(textOf(rig.canvas().shownBoard()), tight);
        QVERIFY(!rig.document().isModified());

        typeText("w");
        QTRY_COMPARE(rig.find<WhatIfSection>()->map().at({1, 2}).effect, assist::Effect::Same);
        QCOMPARE(rig.find<WhatIfSection>()->map().at({3, 1}).effect, assist::Effect::None);
        pressKeys({"W, F5"});
        QCOMPARE(textOf(qobject_cast<SokobanView*>(rig.playView())->game().level()), tight);
        pressKeys({"Esc"});

        answerWithName("Narrow");
        QVERIFY(clickButton(rig.window(), "Keep"));
        QCOMPARE(textOf(rig.document().currentLevel()->snapshots.last().puzzle.board), tight);
        QVERIFY(rig.board() != tight);
        activate(rig.window());
        QVERIFY(clickButton(rig.window(), "Apply"));
        QCOMPARE(rig.board(), tight);
    }

    void theIntendedWayIsFollowedThroughEdits()
    {
        EditorRig rig({"#########|#-------#|#@-$----#|#-------#|#-----.-#|#-------#|#########"});
        setPuzzle(rig, [](SokobanPuzzle& puzzle) {
            puzzle.solutions << Solution{.moves = "rRRRurDD", .isIntended = true};
            puzzle.board.set({1, 5}, Cell::Start);
        });
        QVERIFY(writePack(*formatNamed("sok"), rig.document().pack(), rig.filePath("out.sok")));
        QCOMPARE(workingSolutions(*readPack(rig.filePath("out.sok"))->pack.levels[0].sokoban()).size(), 1);
        QVERIFY(clickButton(rig.window(), "Store the New Walk"));
        QCOMPARE(workingSolutions(rig.puzzle()).size(), 1);

        rig.canvas().setFocus();
        typeText("1w");
        QTRY_COMPARE(rig.find<WhatIfSection>()->map().at({5, 2}).effect, assist::Effect::Blocks);
        QTRY_COMPARE(rig.find<WhatIfSection>()->map().at({7, 5}).effect, assist::Effect::Same);

        rig.showTab("Assist");
        QVERIFY(clickButton(rig.window(), "Make Harder"));
        QTRY_VERIFY(entry(rig, "suggestions").endsWith("becomes the intended one."));
        QVERIFY(clickButton(rig.window(), "Apply"));
        QCOMPARE(intendedIndex(rig.puzzle()), 1);
        QTRY_COMPARE(headline(rig), "Solvable · No shorter way");
    }

    void aSolutionGivesUpAFalseNameAndCanBeRenamed()
    {
        EditorRig rig({detour});
        setPuzzle(rig, [](SokobanPuzzle& puzzle) {
            puzzle = withSolution(puzzle, "Fewest pushes",
                                  solver::solve(puzzle.board, {.goal = solver::Goal::FewestPushes}).solution);
            puzzle.solutions << Solution{"最少推动", puzzle.solutions[0].moves};
        });
        QTRY_VERIFY(entry(rig, "solutions").endsWith("(fewest pushes)"));
        typeText("2");
        rig.stroke({shortcutCell});
        QTRY_VERIFY(entry(rig, "solutions").startsWith("Optimised\n7 push"));
        QTRY_VERIFY(rig.find<VerdictBadge>()->detail().contains("fewest"));
        QVERIFY(!entry(rig, "solutions").contains("fewest"));
        QCOMPARE(rig.puzzle().solutions[1].name, "Optimised");

        auto* list = rig.find<QListWidget>("solutions");
        clickMouse(list->viewport(), list->visualItemRect(list->item(0)).center());
        answerWithName("The long way");
        QVERIFY(chooseUnder(*list->parentWidget(), "Manage", "Rename This Solution…"));
        QCOMPARE(rig.puzzle().solutions[0].name, "The long way");
    }

    void aLevelThatIsLostFromTheStartOffersNoWayBack()
    {
        const EditorRig rig({"#########|#---#--##|#-$$---##|#-$-##-##|#@-#...-#|####----#|#########"});
        QTRY_COMPARE(rig.find<VerdictBadge>()->detail(), "3 box(es) block each other: no push of them leads anywhere.");
        pressKeys({"F5, Up, Right"});
        QCOMPARE(qobject_cast<SokobanView*>(rig.playView())->game().pushes(), 1);
        QTRY_COMPARE(rig.banners(), "This level cannot be solved.");
    }
};

QTEST_MAIN(IntentEditingTest)
#include "intent_editing_test.moc"
