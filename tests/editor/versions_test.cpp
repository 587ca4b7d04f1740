#include "core/formats/formats.h"
#include "core/pack/snapshots.h"
#include "core/sokoban/difference.h"
#include "editor/assist/pack_ratings.h"
#include "editor/levels/level_list.h"
#include "editor/overview/overview_model.h"
#include "editor/sokoban/sokoban_editor.h"
#include "editor/versions/version_pane.h"
#include "player/sokoban/board_view.h"
#include "player/ui/notes_strip.h"
#include "tests/editor/editor_rig.h"
#include "tests/support/boards.h"
#include "tests/support/input.h"

#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>
#include <QSettings>
#include <QStatusBar>
#include <QTableView>
#include <QTest>

using namespace puzzlewright;
using namespace puzzlewright::test;

namespace {

constexpr auto hall = "########|#------#|#-@$--.#|#------#|########";
constexpr auto tangle = "#######|#-----#|#-$-$-#|#.-@-.#|#######";

QString columnOf(const QTableView& table, int column)
{
    QStringList texts;
    for (int row = 0; row < table.model()->rowCount(); ++row) {
        texts << table.model()->index(row, column).data().toString();
    }
    return texts.join(u'|');
}

} // namespace

class VersionsTest : public QObject {
    Q_OBJECT

private slots:
    void eachDayOfEditsKeepsTheLevelAsItWasBefore()
    {
        EditorRig rig({hall});
        Pack pack = rig.document().pack();
        pack.levels[0].snapshots << Snapshot{{}, QDateTime::currentDateTime().addDays(-1), {}};
        rig.document().reset(pack);
        rig.stroke({{1, 1}});
        rig.stroke({{2, 1}});
        pressKeys({"Ctrl+R"});
        QCOMPARE(rig.document().currentLevel()->snapshots.size(), 2);
        QCOMPARE(textOf(rig.document().currentLevel()->snapshots.last().puzzle.board), hall);
        pressKeys({"Ctrl+Z, Ctrl+Z, Ctrl+Z"});
        QVERIFY(rig.document().pack() == pack);
        pressKeys({"Ctrl+R"});
        QCOMPARE(rig.document().currentLevel()->snapshots.size(), 2);
    }

    void aSnapshotIsComparedAndRestoredWithNothingLost()
    {
        EditorRig rig({hall});
        answerWithName("<b>Open</b>");
        pressKeys({"Ctrl+K"});
        activate(rig.window());
        rig.stroke({{-1, 0}});
        typeText("m");
        rig.stroke({{4, 2}, {5, 2}});
        const QString edited = rig.board();

        onDialog("QDialog", [](QWidget& dialog) {
            const QList<VersionPane*> panes = dialog.findChildren<VersionPane*>();
            auto* versions = panes[0]->findChild<QComboBox*>("version");
            QTest::keyClick(versions, Qt::Key_End);
            QVERIFY(versions->currentText().startsWith("<b>Open</b>"));
            QTRY_COMPARE(dialog.findChild<QLabel*>("difference")->text(),
                         "2 cell(s) differ. Not marked: 1 more where the player cannot go.");
            QTRY_VERIFY(panes[0]->findChild<QLabel*>("length")->text().startsWith("3 push"));
            QTRY_VERIFY(panes[1]->findChild<QLabel*>("length")->text().startsWith("2 push"));
            QVERIFY(clickButton(*panes[0], "Restore"));
            QTRY_COMPARE(dialog.findChild<QLabel*>("difference")->text(), "The boards are the same.");
            QVERIFY(clickButton(*panes[0], "Delete This Snapshot"));
            QVERIFY(clickButton(dialog, "Close"));
        });
        pressKeys({"Ctrl+H"});
        QCOMPARE(rig.board(), hall);
        const QList<Snapshot> snapshots = rig.document().currentLevel()->snapshots;
        QCOMPARE(snapshots.size(), 2);
        QCOMPARE(textOf(snapshots.last().puzzle.board), edited);
    }

    void tidiedWallsDoNotBuryTheChange()
    {
        const QString thick =
            "############|############|##------####|##-@$--.#--#|##------####|############|############";
        const QString tidy = "########|#---#--#|#-@$--.#|#------#|########";
        const BoardDifference difference = differenceOf(exactBoardOf(thick), exactBoardOf(tidy));
        QVERIFY(difference.shift == (Point{-1, -1}) && difference.inPlay == (std::vector<Point>{{5, 2}}));
        QCOMPARE(difference.scenery.size(), 44U);
        // A wall that shuts a room off is one change, not one for each cell of the room.
        QCOMPARE(differenceOf(exactBoardOf("@$.----"), exactBoardOf("@$.#---")).inPlay.size(), 1U);
        // A box that cannot be reached still decides whether the level can be solved.
        QCOMPARE(differenceOf(exactBoardOf("@$.#-"), exactBoardOf("@$.#$")).inPlay.size(), 1U);

        EditorRig rig({thick, tidy});
        rig.find<LevelList>()->setFocus();
        pressKeys({"Shift+Down"});
        onDialog("QDialog", [](QWidget& dialog) {
            const auto closer = qScopeGuard([&dialog] { dialog.close(); });
            QTRY_COMPARE(dialog.findChild<QLabel*>("difference")->text(),
                         "1 cell(s) differ. Not marked: 44 more where the player cannot go.");
            const QList<BoardView*> views = dialog.findChildren<BoardView*>();
            for (int width = 900; width < 930; ++width) {
                dialog.resize(width, 700);
                QCoreApplication::processEvents();
                QCOMPARE(views[0]->cellSide(), views[1]->cellSide());
                QCOMPARE(views[0]->centreOf({5, 2}), views[1]->centreOf({5, 2}));
                QVERIFY(views[1]->rect().contains(views[1]->mapFromScene(QRectF(0, 0, 12, 7)).boundingRect()));
            }
            const qreal fitted = views[0]->cellSide();
            views[1]->view().zoomBy(2);
            QVERIFY(views[0]->cellSide() > fitted && views[0]->cellSide() == views[1]->cellSide());
        });
        pressKeys({"Ctrl+H"});
    }

    void twoLevelsAreCompared()
    {
        EditorRig rig({hall, tangle});
        rig.find<LevelList>()->setFocus();
        pressKeys({"Shift+Down"});
        onDialog("QDialog", [](QWidget& dialog) {
            QVERIFY(clickButton(dialog, "Copy into Level 1"));
            QVERIFY(clickButton(dialog, "Close"));
        });
        pressKeys({"Ctrl+H"});
        QCOMPARE(rig.document().currentRow(), 0);
        QCOMPARE(rig.board(), tangle);
        QCOMPARE(textOf(rig.document().currentLevel()->snapshots.last().puzzle.board), hall);
    }

    void undoShowsTheLevelThatItChanged()
    {
        EditorRig rig({hall, tangle});
        rig.stroke({{1, 1}});
        pressKeys({"Ctrl+F"});
        typeText("B");
        pressKeys({"Return"});
        QCOMPARE(rig.document().currentRow(), 1);
        pressKeys({"Ctrl+Z"});
        QCOMPARE(rig.board(), hall);
        QCOMPARE(rig.find<LevelList>()->currentIndex().data(), "A");
        QVERIFY(rig.window().statusBar()->currentMessage().contains("level 1"));
    }

    void theOverviewSortsFlagsJumpsAndReordersThePack()
    {
        EditorRig rig({"@$.", "########|##.-####|#-.-####|#-@---##|##--$$-#|####---#|####--##|########", "$@.", hall});
        Pack pack = rig.document().pack();
        pack.levels[3].sokoban()->rules = {Rule::atLeast(9)};
        rig.document().reset(pack);
        pressKeys({"F4"});
        auto* table = rig.find<QTableView>();
        QTRY_VERIFY(rig.find<SokobanEditor>()->ratings().isComplete());
        QCOMPARE(columnOf(*table, OverviewModel::Pushes), "1|18||3");
        QCOMPARE(columnOf(*table, OverviewModel::IntentState), "|||1 rule(s) bypassed");
        const QStringList grades = columnOf(*table, OverviewModel::Difficulty).split(u'|');
        QVERIFY2(grades[1].contains("▲") && grades[2] == "Unsolvable" && !grades[3].contains("▲"),
                 qPrintable(grades.join(u'|')));

        QHeaderView* header = table->horizontalHeader();
        clickMouse(header->viewport(), {header->sectionViewportPosition(OverviewModel::Pushes) + 20, 8});
        QCOMPARE(columnOf(*table, OverviewModel::Title), "A|D|B|C");
        QCOMPARE(rig.titles(), "A,B,C,D");
        clickMouse(table->viewport(), table->visualRect(table->model()->index(1, OverviewModel::Tags)).center());
        typeText("long, ,hall");
        pressKeys({"Return"});
        QTRY_COMPARE(rig.document().pack().levels[3].tags, (QStringList{"long", "hall"}));
        table->setFocus();
        typeText("unfinished");
        onFileDialog(rig.filePath("tags.pwpack"));
        pressKeys({"Ctrl+S"});
        QCOMPARE(readPack(rig.filePath("tags.pwpack"))->pack.levels[3].tags, QStringList{"unfinished"});
        activate(rig.window());
        QVERIFY(clickButton(rig.window(), "Put the Pack in This Order"));
        QCOMPARE(rig.titles(), "A,D,B,C");
        table->setFocus();
        pressKeys({"Down, Home, Return"});
        QVERIFY(!table->isVisible());
        QCOMPARE(rig.document().currentLevel()->title, "B");
    }

    void playersSeeTheNotes()
    {
        EditorRig rig({"#####|#@$.#|#####"});
        const QList<QPlainTextEdit*> notes = rig.find<QWidget>("levelDetails")->findChildren<QPlainTextEdit*>();
        notes.first()->setFocus();
        typeText("<i>Go right");
        for (QPlainTextEdit* field : rig.window().findChildren<QPlainTextEdit*>("designNotes")) {
            if (field->isVisible()) {
                field->setFocus();
            }
        }
        typeText("Too easy");
        QCOMPARE(rig.document().currentLevel()->designNotes, "Too easy");
        pressKeys({"F5"});
        QVERIFY(rig.find<NotesStrip>()->isVisible());
        QCOMPARE(rig.find<NotesStrip>()->findChild<QLabel*>()->text(), "<i>Go right");
    }

    void thumbnailsFollowTheSkin()
    {
        const EditorRig rig({hall});
        const auto thumbnail = [&rig] {
            return rig.find<LevelList>()->model()->index(0, 0).data(Qt::DecorationRole).value<QImage>();
        };
        QTRY_VERIFY(!thumbnail().isNull());
        const QImage warehouse = thumbnail();
        QSettings().setValue("skin", "high-contrast");
        QTRY_VERIFY(!thumbnail().isNull() && thumbnail() != warehouse);
    }
};

QTEST_MAIN(VersionsTest)
#include "versions_test.moc"
