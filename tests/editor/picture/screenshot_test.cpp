#include "core/pack/level.h"
#include "editor/levels/level_list.h"
#include "editor/scan/scan_dialog.h"
#include "editor/scan/scan_view.h"
#include "player/ui/banner.h"
#include "tests/editor/editor_rig.h"
#include "tests/support/boards.h"
#include "tests/support/drawn_screenshots.h"
#include "tests/support/input.h"
#include "tests/support/menus.h"
#include "tests/support/pictures.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QTest>

using namespace puzzlewright;
using namespace puzzlewright::test;

namespace {

const QString level = "#######|#--#--#|#-$.$-#|#-@.--#|#######";

QImage screenshot()
{
    return drawnScreenshot(exactBoardOf(level), 0).image;
}

QString shownIn(const QWidget& dialog)
{
    return textOf(dynamic_cast<const ScanDialog&>(dialog).board());
}

/// Pastes the screenshot, and has `correct` work on the dialog, which is then accepted by Enter.
void pasteAnd(const std::function<void(QWidget&, ScanView*)>& correct)
{
    QGuiApplication::clipboard()->setImage(screenshot());
    onDialog("puzzlewright::ScanDialog", [&](QWidget& dialog) {
        correct(dialog, dialog.findChild<ScanView*>());
        pressKeys(Qt::Key_Return);
    });
    pressKeys(QKeySequence::Paste);
}

void drag(QWidget* view, QPointF from, QPointF to)
{
    pressMouse(view, from.toPoint());
    moveMouse(view, to.toPoint());
    releaseMouse(view, to.toPoint());
}

} // namespace

class ScreenshotTest : public QObject {
    Q_OBJECT

private slots:
    void aPastedScreenshotIsCorrectedByClicksAndAddedInOneStep()
    {
        EditorRig rig({"#@$.#"});
        pasteAnd([](QWidget& dialog, ScanView* view) {
            QCOMPARE(shownIn(dialog), level);
            QVERIFY(clickButton(dialog, "Box on target"));
            clickMouse(view, view->placeOf({2, 2}).center().toPoint());
            QCOMPARE(shownIn(dialog), "#######|#--#--#|#-*.*-#|#-@.--#|#######");
            pressKeys(Qt::CTRL | Qt::Key_Z);
            QVERIFY(clickButton(dialog, "Start"));
            clickMouse(view, view->placeOf({5, 1}).center().toPoint());
        });
        QCOMPARE(rig.board(), "#######|#--#-@#|#-$.$-#|#--.--#|#######");
        QCOMPARE(rig.document().undoStack().count(), 1);
    }

    void theKeyboardCorrectsToo()
    {
        EditorRig rig({"#@$.#"});
        pasteAnd([](QWidget&, ScanView*) {
            typeText("x2");
            for (int step = 0; step < 3; ++step) {
                pressKeys(Qt::Key_Right);
            }
            pressKeys(Qt::Key_Down);
            pressKeys(Qt::SHIFT | Qt::Key_Space);
        });
        QCOMPARE(rig.board(), "#######|#-----#|#-.$.-#|#-@$--#|#######");
    }

    void theGridIsDraggedAwayAndSnapsBack()
    {
        EditorRig rig({"#@$.#"});
        pasteAnd([](QWidget& dialog, ScanView* view) {
            const scan::Lattice found = view->lattice();
            drag(view, view->placeOf({1, 1}).center(), view->placeOf({2, 2}).topLeft());
            QTRY_VERIFY(shownIn(dialog) != level);
            QVERIFY(std::abs(view->lattice().columns.start - found.columns.at(0.5)) < 1);

            drag(view, view->placeOf({2, 2}).topLeft(), view->placeOf({1, 1}).center() - QPointF(9, 9));
            QTRY_COMPARE(shownIn(dialog), level);
            QVERIFY(std::abs(view->lattice().columns.start - found.columns.start) < 1);

            const scan::Lattice snapped = view->lattice();
            pressKeys(Qt::CTRL | Qt::SHIFT | Qt::Key_Right);
            QCOMPARE(view->lattice().columns.end(), snapped.columns.end() + 1);
            pressKeys(Qt::CTRL | Qt::Key_Z);
            QVERIFY(view->lattice() == snapped);
        });
        QCOMPARE(rig.board(), level);
    }

    void aDroppedScreenshotMayStillBeAJigsawAndAPhotoIsOneUnasked()
    {
        EditorRig rig({"#@$.#"});
        screenshot().save(rig.filePath("Game.png"));
        busyImage({300, 200}).save(rig.filePath("Holiday.png"));
        onDialog("puzzlewright::ScanDialog",
                 [](QWidget& dialog) { QVERIFY(clickButton(dialog, "Make a Jigsaw Instead")); });
        dropFile(&rig.window(), rig.filePath("Game.png"));
        QTRY_COMPARE(rig.document().pack().levels.size(), 2);
        dropFile(rig.find<LevelList>(), rig.filePath("Holiday.png"));
        QTRY_COMPARE(rig.document().pack().levels.size(), 3);
        for (const Level& added : rig.document().pack().levels.mid(1)) {
            QVERIFY(std::holds_alternative<JigsawPuzzle>(added.puzzle));
        }
    }

    void theCommandSaysWhenThereIsNoBoard()
    {
        EditorRig rig({"#@$.#"});
        busyImage({300, 200}).save(rig.filePath("Holiday.png"));
        QString said;
        onFileDialog(rig.filePath("Holiday.png"));
        onDialog("puzzlewright::ScanDialog", [&](QWidget& dialog) {
            said = dialog.findChild<Banner*>()->text();
            pressKeys(Qt::Key_Escape);
        });
        QVERIFY(chooseUnder(rig.window(), "Add Level", "Level from a Screenshot"));
        QVERIFY2(said.startsWith("No Sokoban board was found"), qPrintable(said));

        QCOMPARE(rig.document().undoStack().count(), 0);
    }
};

QTEST_MAIN(ScreenshotTest)
#include "screenshot_test.moc"
