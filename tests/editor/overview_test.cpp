#include "core/formats/common/file_io.h"
#include "editor/board/edit_canvas.h"
#include "editor/levels/level_list.h"
#include "editor/overview/overview_model.h"
#include "editor/overview/overview_page.h"
#include "editor/playtests/pack_evidence.h"
#include "editor/sokoban/sokoban_editor.h"
#include "editor/window/edit_page.h"
#include "tests/core/playtest/trials.h"
#include "tests/editor/editor_rig.h"
#include "tests/support/boards.h"
#include "tests/support/input.h"

#include <QHeaderView>
#include <QTableView>
#include <QTest>

using namespace puzzlewright;
using namespace puzzlewright::test;

namespace {

/// Four levels of 3, 1, 4 and 2 pushes.
class OverviewRig : public EditorRig {
public:
    OverviewRig()
        : EditorRig({"@$--.", "@$.", "@$---.", "@$-."})
        , table(*find<OverviewPage>()->findChild<QTableView*>())
    {
    }

    void click(int row, int column, Qt::KeyboardModifiers modifiers = {}) const
    {
        QCoreApplication::processEvents();
        QTest::mouseClick(table.viewport(), Qt::LeftButton, modifiers,
                          table.visualRect(table.model()->index(row, column)).center());
    }

    void sortBy(int column) const
    {
        QCoreApplication::processEvents();
        const QHeaderView* header = table.horizontalHeader();
        clickMouse(header->viewport(), {header->sectionViewportPosition(column) + 20, 8});
    }

    [[nodiscard]] QString column(int column) const
    {
        QStringList texts;
        for (int row = 0; row < table.model()->rowCount(); ++row) {
            texts << table.model()->index(row, column).data().toString();
        }
        return texts.join(u'|');
    }

    [[nodiscard]] PackRatings& ratings() const { return find<SokobanEditor>()->ratings(); }

    QTableView& table;
};

} // namespace

class OverviewTest : public QObject {
    Q_OBJECT

private slots:
    void commandsApplyToTheSelectedRows()
    {
        OverviewRig rig;
        rig.canvas().select({0, 0, 2, 1}); // Cells that are out of sight are not what is meant.
        pressKeys({"F4"});
        QTRY_VERIFY(rig.ratings().isComplete());
        rig.sortBy(OverviewModel::Pushes);
        const QPoint place = rig.table.mapToGlobal(QPoint());
        rig.click(1, OverviewModel::Title);
        rig.click(2, OverviewModel::Title, Qt::ShiftModifier);
        QCOMPARE(rig.document().selectedRows(), QList({0, 3}));
        QCOMPARE(rig.find<LevelList>()->selectedRows(), QList({0, 3}));
        QCoreApplication::processEvents();
        QCOMPARE(rig.table.mapToGlobal(QPoint()), place);
        pressKeys({"Shift+X"});
        QCOMPARE(rig.board(), ".--$@");
        QCOMPARE(textOf(rig.document().pack().levels[3].sokoban()->board), ".-$@");

        rig.sortBy(OverviewModel::Title);
        rig.click(1, OverviewModel::Title, Qt::ControlModifier);
        pressKeys(QKeySequence::Delete);
        QCOMPARE(rig.titles(), "C");
        pressKeys({"Ctrl+Z, Ctrl+A"});
        QCOMPARE(rig.table.selectionModel()->selectedRows().size(), 4);
    }

    void deleteSparesALevelThatTheSearchHides()
    {
        OverviewRig rig;
        pressKeys({"F4, Ctrl+F"});
        typeText("nothing");
        rig.table.setFocus();
        pressKeys(QKeySequence::Delete);
        QCOMPARE(rig.titles(), "A,B,C,D");
    }

    void typedTagsGoToAllSelectedRowsAndEachKeepsItsOwn()
    {
        OverviewRig rig;
        Pack pack = rig.document().pack();
        pack.levels[0].tags = {"old"};
        pack.levels[1].tags = {"old", "own"};
        rig.document().reset(pack);
        pressKeys({"F4"});
        rig.click(1, OverviewModel::Tags, Qt::ShiftModifier);
        pressKeys({"Shift+X"}); // Which elsewhere flips them.
        typeText("mas");
        pressKeys({"Return"});
        QTRY_COMPARE(rig.column(OverviewModel::Tags).toLower(), "xmas|own, xmas||");
        pressKeys({"Ctrl+Z"});
        QCOMPARE(rig.document().pack(), pack);
    }

    void theLongestSummaryOfTestersFitsItsRow()
    {
        OverviewRig rig;
        rig.window().resize(1366, 700);
        const Level level = rig.document().pack().levels.first();
        playtest::Playtest played;
        for (int number = 0; number < 36; ++number) {
            playtest::Trial trial = trialOf(level, QString::number(number), number % 3 == 0 ? "RRR" : "R");
            trial.isGoingOn = number % 3 == 1;
            played.trials << trial;
            played.reviews.append({trial.tester, level.id, level.title, level.key(), {4, "Good"}});
        }
        QVERIFY(writeFile(rig.filePath("all.pwplay"), toBytes(played)));
        rig.find<EditPage>()->evidence().receive(&rig.window(), {rig.filePath("all.pwplay")});
        QTRY_COMPARE(rig.column(OverviewModel::Testers).count(u'·'), 4);
        const QRect cell = rig.table.visualRect(rig.table.model()->index(0, OverviewModel::Testers));
        QVERIFY(rig.table.wordWrap() && rig.table.viewport()->rect().contains(cell));
        rig.table.resizeRowToContents(0);
        QCOMPARE_LE(rig.table.rowHeight(0), cell.height());
    }

    void figuresThatComeInLeaveTypingAlone()
    {
        OverviewRig rig;
        QAction* toggle = rig.find<EditPage>()->overviewToggle();
        toggle->trigger();
        rig.ratings().setScope(rig.find<OverviewPage>(), PackRatings::Scope::Nothing); // Until the typing has begun.
        rig.sortBy(OverviewModel::Pushes);
        rig.click(2, OverviewModel::Tags);
        typeText("ha");
        bool isComplete = false;
        connect(&rig.ratings(), &PackRatings::changed, &rig.table, [&] { isComplete = rig.ratings().isComplete(); });
        rig.ratings().setScope(rig.find<OverviewPage>(), PackRatings::Scope::Pack);
        QTRY_VERIFY(isComplete);
        typeText("rd");
        pressKeys({"Return"});
        QTRY_COMPARE(rig.column(OverviewModel::Title), "B|D|A|C");
        QCOMPARE(rig.column(OverviewModel::Tags), "|||hard");
        QCOMPARE(rig.table.currentIndex(), rig.table.model()->index(3, OverviewModel::Tags));
    }
};

QTEST_MAIN(OverviewTest)
#include "overview_test.moc"
