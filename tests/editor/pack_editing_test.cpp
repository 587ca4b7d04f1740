#include "core/formats/formats.h"
#include "editor/levels/level_list.h"
#include "editor/levels/level_model.h"
#include "tests/editor/editor_rig.h"
#include "tests/support/drag.h"
#include "tests/support/input.h"

#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QMessageBox>
#include <QTest>

using namespace puzzlewright;
using namespace puzzlewright::test;

namespace {

QRect rowRect(const EditorRig& rig, int row)
{
    const auto* list = rig.find<LevelList>();
    return list->visualRect(list->model()->index(row, 0));
}

void clickRow(const EditorRig& rig, int row)
{
    clickMouse(rig.find<LevelList>()->viewport(), rowRect(rig, row).center());
}

void writeFile(const QString& path, const QByteArray& content)
{
    QFile file(path);
    QVERIFY(file.open(QIODevice::WriteOnly));
    file.write(content);
}

void open(const QString& path)
{
    onFileDialog(path);
    pressKeys({"Ctrl+O"});
}

/// Notes what the next report lists, and answers it with a button.
void onReport(QString& text, const QString& button)
{
    onDialog("puzzlewright::ReportDialog", [&text, button](QWidget& dialog) {
        const auto* list = dialog.findChild<QListWidget*>();
        for (int row = 0; row < list->count(); ++row) {
            text += list->item(row)->text() + '\n';
        }
        QVERIFY(clickButton(dialog, button));
    });
}

} // namespace

class PackEditingTest : public QObject {
    Q_OBJECT

private slots:
    void levelsAreDuplicatedRenamedMovedAndDeleted()
    {
        EditorRig rig({"@", "$", "."});
        const Pack before = rig.document().pack();
        clickRow(rig, 1);
        pressKeys({"Ctrl+D, F2"});
        typeText("<b>X");
        pressKeys({"Return"});
        QTRY_COMPARE(rig.titles(), "A,B,<b>X,C");
        pressKeys({"Alt+Up, Alt+Up, Alt+Up"});
        QCOMPARE(rig.titles(), "<b>X,A,B,C");
        clickRow(rig, 1);
        pressKeys({"Shift+Down, Del"});
        QCOMPARE(rig.titles(), "<b>X,C");
        while (rig.document().undoStack().canUndo()) {
            pressKeys({"Ctrl+Z"});
        }
        QCOMPARE(rig.document().pack(), before);
    }

    void aDragReorders()
    {
        EditorRig rig({"@", "$", "."});
        QWidget* list = rig.find<LevelList>()->viewport();
        dragAndDrop(list, rowRect(rig, 0).center(), list, rowRect(rig, 2).center() + QPoint(0, 10));
        QCOMPARE(rig.titles(), "B,C,A");
        QCOMPARE(rig.document().currentLevel()->title, "A");
    }

    void typingATitleIsOneUndoStep()
    {
        EditorRig rig({"@"});
        auto* title = rig.find<QWidget>("levelDetails")->findChild<QLineEdit*>("title");
        clickMouse(title, title->rect().center());
        typeText("bras 12");
        QCOMPARE(rig.titles(), "Abras 12");
        pressKeys({"Ctrl+Z"});
        QCOMPARE(rig.titles(), "A");
        QCOMPARE(title->text(), "A");
    }

    void searchNarrowsTheList()
    {
        EditorRig rig({"@", "$", "."});
        pressKeys({"Ctrl+F, C"});
        QCOMPARE(rig.find<LevelList>()->model()->rowCount(), 1);
        pressKeys({"Return"});
        QCOMPARE(rig.document().currentLevel()->title, "C");
    }

    void levelsAreCopiedToAnotherPack()
    {
        EditorRig rig({"@_$.", "-"});
        const QList<Level> levels = rig.document().pack().levels;
        clickRow(rig, 0);
        pressKeys({"Ctrl+A, Ctrl+C, Ctrl+N, Ctrl+V"});
        QCOMPARE(rig.document().pack().levels, levels);
    }

    void theListFillsInVerdicts()
    {
        const EditorRig rig({"@$.", "$@.", "@$"});
        const auto summary = [&](int row) {
            return rig.find<LevelList>()->model()->index(row, 0).data(LevelModel::SummaryRole);
        };
        QTRY_COMPARE(summary(0), "Solvable");
        QTRY_COMPARE(summary(1), "Unsolvable");
        QTRY_COMPARE(summary(2), "Not ready");
    }

    void anUnreadableFileLeavesThePackAlone()
    {
        EditorRig rig({"@$."});
        writeFile(rig.filePath("notes.txt"), "Buy milk.\n");
        QString message;
        onDialog("QMessageBox", [&message](QWidget& dialog) {
            message = qobject_cast<QMessageBox*>(&dialog)->text();
            pressKeys({"Return"});
        });
        open(rig.filePath("notes.txt"));
        QVERIFY2(message.contains("notes.txt") && message.contains("level"), qPrintable(message));
        QCOMPARE(rig.board(), "@$.");
    }

    void workIsNotDiscardedWithoutAQuestion()
    {
        EditorRig rig({"@$."});
        rig.stroke({{0, 1}});
        onDialog("QMessageBox", [](QWidget& dialog) { QVERIFY(clickButton(dialog, "Cancel")); });
        pressKeys({"Ctrl+Q"});
        QVERIFY(rig.window().isVisible());
        QCOMPARE(rig.board(), "@$.|#__");
    }

    void savingAsksBeforeItLosesText()
    {
        EditorRig rig;
        const QByteArray latin1 = "Caf\xe9\n#####\n#@$.#\n#####\n";
        writeFile(rig.filePath("old.sok"), latin1);
        open(rig.filePath("old.sok"));
        rig.stroke({{0, 3}});
        QString report;
        onReport(report, "Cancel");
        pressKeys({"Ctrl+S"});
        QVERIFY2(report.contains("UTF-8"), qPrintable(report));
        QCOMPARE(QFileInfo(rig.filePath("old.sok")).size(), latin1.size());
    }

    void savingNoticesThatTheFileHasChanged()
    {
        EditorRig rig({"@$."});
        onFileDialog(rig.filePath("shared.pwpack"));
        pressKeys({"Ctrl+S"});
        writeFile(rig.filePath("shared.pwpack"), "someone else's work");
        rig.stroke({{0, 1}});
        QString report;
        onReport(report, "Overwrite");
        pressKeys({"Ctrl+S"});
        QVERIFY(report.contains("Something else has changed the file"));
        QCOMPARE(readPack(rig.filePath("shared.pwpack"))->pack, rig.document().pack());
    }
};

QTEST_MAIN(PackEditingTest)
#include "pack_editing_test.moc"
