#include "editor/board/edit_canvas.h"
#include "player/sokoban/play_board.h"
#include "player/sokoban/sokoban_view.h"
#include "tests/editor/editor_rig.h"
#include "tests/support/boards.h"
#include "tests/support/drag.h"
#include "tests/support/input.h"
#include "tests/support/pictures.h"

#include <QCheckBox>
#include <QClipboard>
#include <QGuiApplication>
#include <QSlider>
#include <QTest>

using namespace puzzlewright;
using namespace puzzlewright::test;

namespace {

const Game& gameOf(const EditorRig& rig)
{
    return qobject_cast<SokobanView*>(rig.playView())->game();
}

QString positionOf(const EditorRig& rig)
{
    return textOf(gameOf(rig).position());
}

PlayBoard& boardOf(const EditorRig& rig)
{
    QCoreApplication::processEvents(); // Lets the new view take its size.
    return *rig.playView()->findChild<PlayBoard*>();
}

void clickCell(const EditorRig& rig, Point cell)
{
    clickMouse(boardOf(rig).viewport(), boardOf(rig).centreOf(cell));
}

} // namespace

class PlayTestTest : public QObject {
    Q_OBJECT

private slots:
    void reverseModeAndWatchingKeepThePlayersOwnGame()
    {
        EditorRig rig({"#######|#@-$-.#|#######"});
        pressKeys({"F5, Right, Right"});
        pressKeys({"V, V"});
        QCOMPARE(positionOf(rig), "#######|#--@$.#|#######");
        pressKeys({"Ctrl+C"});
        QCOMPARE(QGuiApplication::clipboard()->text(), "rR");

        QGuiApplication::clipboard()->setText("rRR");
        pressKeys({"Ctrl+V"});
        QTRY_VERIFY(gameOf(rig).position().isSolved());
        const Playthrough& own = *rig.playView()->playthrough();
        QCOMPARE(own.game().save().value("moves"), "rR");

        pressKeys({"Z, Right"}); // Taking over from the solution.
        QVERIFY(own.game().isSolved() && own.tally().aids == Aids{Aid::Solution});
    }

    void paintPlayWinReturnUndoSaveReopen()
    {
        EditorRig rig;
        pressKeys({"Ctrl+1"});
        const QString emptyRoom = rig.board();
        for (const auto& [key, column] : {std::pair("5", 2), std::pair("4", 3), std::pair("3", 5)}) {
            typeText(key);
            rig.stroke({{column, 2}});
        }
        typeText("1");
        rig.stroke({{1, 4}, {7, 4}});
        const Pack draft = rig.document().pack();

        pressKeys({"F5, Right, D"});
        QVERIFY(gameOf(rig).isWon());
        QVERIFY(rig.banners().contains("Solved in 2"));
        pressKeys({"Ctrl+Z, Esc"});
        QVERIFY(!rig.playView());
        QCOMPARE(rig.puzzle().solutions.value(0).moves, "RR");
        pressKeys({"Ctrl+Z"});
        QCOMPARE(rig.document().pack(), draft);
        QCOMPARE(rig.document().undoStack().index(), 5);

        pressKeys({"Ctrl+Z"});
        const Pack saved = rig.document().pack();
        QVERIFY(saved != draft && rig.board() != emptyRoom);
        QVERIFY(rig.window().isWindowModified());
        onFileDialog(rig.filePath("mine"));
        pressKeys({"Ctrl+S"});
        QVERIFY(!rig.window().isWindowModified());

        pressKeys({"Ctrl+N"});
        QVERIFY(rig.document().pack().levels.isEmpty());
        onFileDialog(rig.filePath("mine.pwpack"));
        pressKeys({"Ctrl+O"});
        QCOMPARE(rig.document().pack(), saved);
    }

    void keysMoveUndoRedoAndRestart()
    {
        const EditorRig rig({"@$--.|-----"});
        pressKeys({"F5"});
        typeText("dsaw");
        QCOMPARE(lurdOf(gameOf(rig).movesMade()), "Rdlu");
        typeText("zzy");
        QCOMPARE(positionOf(rig), "--$-.|@----");
        typeText("r");
        QCOMPARE(positionOf(rig), "@$--.|-----");
    }

    void onlyAFirstOrBetterWinIsKeptUnasked()
    {
        EditorRig rig({"@-$."});
        for (const auto& [keys, count] : {std::pair("dadd", 1), {"dadadd", 1}, {"dd", 2}, {"dd", 2}}) {
            pressKeys({"F5"});
            typeText(keys);
            QVERIFY(gameOf(rig).isWon());
            pressKeys({"Esc"});
            QCOMPARE(rig.puzzle().solutions.size(), count);
        }
    }

    void aWinAsksBeforeItEndsARedoOfSeveralSteps()
    {
        EditorRig rig({"@$.|---"});
        rig.stroke({{0, 1}});
        rig.stroke({{1, 1}});
        onDialog("QMessageBox", [](QWidget& dialog) { QVERIFY(clickButton(dialog, "Cancel")); });
        pressKeys({"Ctrl+Z, Ctrl+Z, F5, Right"});
        activate(rig.window());
        pressKeys({"Esc, Ctrl+Y, Ctrl+Y"});
        QCOMPARE(rig.board(), "@$.|##-");
    }

    void anUnfinishedGameIsKeptUntilTheBoardChanges()
    {
        EditorRig rig({"@-$-.|-----"});
        pressKeys({"F5, Right, Right, Esc"});
        typeText("p");
        rig.stroke({{0, 1}});
        QCOMPARE(gameOf(rig).moves(), 0);
        pressKeys({"Right, Esc, F5"});
        QCOMPARE(lurdOf(gameOf(rig).movesMade()), "rR");
        pressKeys({"Z, Esc"});
        typeText("b");
        rig.stroke({{4, 1}});
        pressKeys({"F5"});
        QCOMPARE(positionOf(rig), "@-$-.|----#");
    }

    void anUnfinishedPictureIsKeptUntilItsCutChanges()
    {
        const Picture picture{photoOf(busyImage({300, 200}))};
        const QList<std::pair<Puzzle, QKeySequence>> games{
            {SwapPuzzle{picture}, {"Space, Right, Space"}},
            {JigsawPuzzle{.picture = picture, .mode = JigsawMode::Table}, {"N, 2"}}};
        for (const auto& [puzzle, move] : games) {
            EditorRig rig;
            rig.document().reset({.levels = {{.puzzle = puzzle}}});
            const auto play = [&rig] {
                pressKeys({"F5"});
                return QTest::qWaitFor([&rig] { return rig.playView() && rig.playView()->playthrough(); });
            };
            const auto game = [&rig]() -> const PuzzleGame& { return rig.playView()->playthrough()->game(); };
            QVERIFY(play());
            pressKeys(move);
            QVERIFY(game().isBegun());
            const QJsonObject position = game().save();
            QVERIFY(clickButton(rig.window(), "Back to the Editor") && play());
            QCOMPARE(game().save(), position);
            QVERIFY(clickButton(rig.window(), "Back to the Editor") && clickButton(rig.window(), "Medium") && play());
            QVERIFY(!game().isBegun());
        }
    }

    void aWinOffersTheNextLevelAndToTakeTheSolutionBack()
    {
        EditorRig rig({"@$.", ".$@"});
        pressKeys({"F5, Right"});
        QVERIFY(clickButton(rig.window(), "Solution Stored · Undo"));
        QVERIFY(rig.puzzle().solutions.isEmpty() && !rig.document().isModified());
        QVERIFY(clickButton(rig.window(), "Store Solution"));
        QCOMPARE(rig.puzzle().solutions.value(0).moves, "R");
        QVERIFY(clickButton(rig.window(), "Next Level"));
        QCOMPARE(positionOf(rig), ".$@");
    }

    void aClickWalksAndADraggedBoxIsPushed()
    {
        const EditorRig rig({"@----|-$---|-----|---.-"});
        pressKeys({"F5"});
        clickCell(rig, {4, 2});
        QCOMPARE(gameOf(rig).moves(), 6);
        clickCell(rig, {1, 1});
        QCOMPARE(std::ranges::count(boardOf(rig).litCells(), Point{3, 3}), 1);
        PlayBoard& board = boardOf(rig);
        dragAndDrop(board.viewport(), board.centreOf({1, 1}), board.viewport(), board.centreOf({3, 3}));
        QVERIFY(gameOf(rig).isWon());
        QCOMPARE(gameOf(rig).pushes(), 4);
    }

    void theTimelineScrubsAndWatchingIsNoWin()
    {
        const EditorRig rig({"@$--."});
        QVERIFY(clickButton(*rig.canvas().window(), "Watch"));
        QTRY_VERIFY(gameOf(rig).isWon());
        QCOMPARE(rig.banners(), "");
        auto* slider = rig.playView()->findChild<QSlider*>();
        clickMouse(slider, {slider->width() / 3, slider->height() / 2});
        QCOMPARE(positionOf(rig), "-@$-.");
    }

    void aGameInReverseYieldsASolution()
    {
        EditorRig rig({"@-$-.-"});
        pressKeys({"F5, V"});
        clickCell(rig, {3, 0});
        pressKeys({"Left, Left"});
        QCOMPARE(rig.puzzle().solutions.value(0).moves, "rRR");
        QVERIFY(rig.playView()->playthrough()->tally().aids == Aids{Aid::Reverse});
    }

    void playFromHereAndKeepThePosition()
    {
        EditorRig rig({"@-.-$-"});
        typeText("p");
        rig.stroke({{5, 0}});
        pressKeys({"Left, K, Esc"});
        QCOMPARE(rig.board(), "--.$@-");
        QCOMPARE(textOf(rig.document().pack().levels.first().sokoban()->board), "@-.-$-");
    }

    void hintsLeadToAWin()
    {
        const EditorRig rig({"----|-$--|--.@"});
        pressKeys({"F5"});
        while (!gameOf(rig).isWon()) {
            const int pushes = gameOf(rig).pushes();
            pressKeys({"H"});
            QTRY_VERIFY(rig.banners().contains("arrow"));
            pressKeys({"H"});
            QCOMPARE(gameOf(rig).pushes(), pushes + 1);
        }
        QVERIFY(rig.playView()->playthrough()->tally().aids == Aids{Aid::Hint});
    }

    void aLostPositionIsNoticedAndLeft()
    {
        EditorRig rig({"------|@$----|------|.-----"});
        pressKeys({"F5"});
        typeText("ddddws");
        QVERIFY(clickButton(rig.window(), "Back to the Last Solvable Position"));
        QTRY_COMPARE(lurdOf(gameOf(rig).movesMade()), "RRR");
    }

    void aStepWithoutReturnIsNoticedAndLeft()
    {
        EditorRig rig({"-"});
        Board board = exactBoardOf("-----@$.");
        board.setFeature({3, 0}, Feature::oneWay(Direction::Left));
        rig.document().changeCurrentPuzzle({}, SokobanPuzzle{board});
        pressKeys({"F5"});
        typeText("aaaaa");
        QVERIFY(clickButton(rig.window(), "Back to the Last Solvable Position"));
        QTRY_COMPARE(lurdOf(gameOf(rig).movesMade()), "ll");
        QTRY_COMPARE(rig.banners(), "");
    }

    void theLastBoxInAHoleIsALoss()
    {
        EditorRig rig({"-"});
        Board board = exactBoardOf("----|.$@-|----");
        board.setFeature({1, 2}, {Feature::Kind::Hole});
        rig.document().changeCurrentPuzzle({}, SokobanPuzzle{board});
        pressKeys({"F5"});
        typeText("was");
        QTRY_VERIFY(rig.banners().contains("cannot be solved from here"));
    }

    void aPackMayForbidHints()
    {
        EditorRig rig({"@$-."});
        rig.document().changeDetails({}, {.help = PlayerHelp::all(false)});
        pressKeys({"F5, H"});
        QCOMPARE(rig.banners(), "");
    }
};

QTEST_MAIN(PlayTestTest)
#include "play_test_test.moc"
