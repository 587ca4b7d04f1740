#include "editor/assist/job_status.h"
#include "editor/board/edit_canvas.h"
#include "editor/levels/level_list.h"
#include "editor/levels/search_bar.h"
#include "editor/overview/overview_model.h"
#include "tests/editor/editor_rig.h"
#include "tests/support/boards.h"
#include "tests/support/input.h"

#include <QApplication>
#include <QHeaderView>
#include <QLineEdit>
#include <QMenu>
#include <QTableView>
#include <QTest>
#include <QTimer>

using namespace puzzlewright;
using namespace puzzlewright::test;

namespace {

constexpr int patience = 60'000;

QString titlesIn(const QAbstractItemView* view, int column = 0)
{
    QStringList titles;
    for (int row = 0; row < view->model()->rowCount(); ++row) {
        titles << view->model()->index(row, column).data().toString();
    }
    return titles.join(u',');
}

QString listed(const EditorRig& rig)
{
    return titlesIn(rig.find<LevelList>());
}

QString statusOf(const EditorRig& rig)
{
    return rig.find<SearchBar>()->findChild<JobStatus*>()->text();
}

void search(const QString& text)
{
    pressKeys({"Ctrl+F"});
    typeText(text);
}

/// Far more levels than are in view, of which only "Stuck" has no solution.
void fillPack(EditorRig& rig)
{
    Pack pack;
    for (int row = 0; row < 1000; ++row) {
        const bool isStuck = row == 700;
        pack.levels << Level{.title = isStuck ? "Stuck" : "Fine",
                             .puzzle = SokobanPuzzle{exactBoardOf(isStuck ? "$@." : "@$.")}};
    }
    rig.document().reset(pack);
}

void clickEntry(const QString& text)
{
    auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
    QVERIFY(menu);
    for (QAction* action : menu->actions()) {
        if (action->text() == text) {
            QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(action).center());
        }
    }
}

void chooseFilter(const QString& field, const QString& choice)
{
    QTimer poll;
    poll.callOnTimeout([&] {
        if (const auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget())) {
            clickEntry(menu->title() == field ? choice : field);
        }
    });
    poll.start(10);
    pressKeys({"Ctrl+F, Tab, Space"});
    QTRY_VERIFY(!QApplication::activePopupWidget());
}

} // namespace

class SearchingTest : public QObject {
    Q_OBJECT

private slots:
    void aVerdictFindsLevelsThatWereNeverInView()
    {
        EditorRig rig;
        fillPack(rig);
        search("unsolvable");
        QVERIFY2(statusOf(rig).contains("left…"), qPrintable(statusOf(rig)));
        QVERIFY(clickButton(*rig.find<SearchBar>(), "Stop"));
        QVERIFY2(statusOf(rig).contains("not checked"), qPrintable(statusOf(rig)));
        pressKeys({"Return"});
        QTRY_VERIFY_WITH_TIMEOUT(statusOf(rig).startsWith("1 of"), patience);
        QCOMPARE(listed(rig), "Stuck");
    }

    void difficultyIsRatedOnDemand()
    {
        EditorRig rig({"@$.", "$@.", "@$-.", "@$"});
        search("difficulty:very-easy");
        QTRY_COMPARE_WITH_TIMEOUT(listed(rig), "A,C", patience);
        search("unrated");
        QCOMPARE(listed(rig), "B,D");
    }

    void aLevelStaysWhileItIsMended()
    {
        EditorRig rig({"@$.", "@$-"});
        search("not ready");
        QTRY_COMPARE(listed(rig), "B");
        pressKeys({"Return"});
        rig.canvas().setFocus();
        typeText("3");
        rig.stroke({{2, 0}});
        QCOMPARE(rig.board(), "@$.");
        QTRY_VERIFY(statusOf(rig).startsWith("1 of"));
        QCOMPARE(listed(rig), "B");
        search("not ready");
        QTRY_VERIFY(statusOf(rig).startsWith("0 of"));
    }

    void theMenuWritesFiltersAndTakesThemOut()
    {
        EditorRig rig({"@$.", "@$$$..."});
        const auto* field = rig.find<SearchBar>()->findChild<QLineEdit*>();
        chooseFilter("Boxes", "3 to 4");
        QCOMPARE(field->text(), "boxes:3-4");
        QCOMPARE(listed(rig), "B");
        chooseFilter("Boxes", "3 to 4");
        QCOMPARE(listed(rig), "A,B");
    }

    void theOverviewIsFilteredAndReordersOnlyWhatItShows()
    {
        EditorRig rig({"@$.", "$@.", "@$-.", "@$--."});
        pressKeys({"F4"});
        auto* table = rig.find<QTableView>();
        search("verdict:solvable");
        QTRY_VERIFY(statusOf(rig).startsWith("3 of"));
        QCOMPARE(titlesIn(table, OverviewModel::Title), "A,C,D");
        QHeaderView* header = table->horizontalHeader();
        clickMouse(header->viewport(), {header->sectionViewportPosition(OverviewModel::Number) + 20, 8});
        QVERIFY(clickButton(rig.window(), "Put the Pack in This Order"));
        QCOMPARE(rig.titles(), "D,B,C,A");
    }
};

QTEST_MAIN(SearchingTest)
#include "searching_test.moc"
