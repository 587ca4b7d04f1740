#include "core/formats/common/file_io.h"
#include "editor/files/arrays_dialogs.h"
#include "editor/window/document_file.h"
#include "tests/editor/editor_rig.h"
#include "tests/support/input.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QListWidget>
#include <QTest>

using namespace puzzlewright;
using namespace puzzlewright::test;

class ArraysDialogsTest : public QObject {
    Q_OBJECT

private slots:
    void importPreviewsTheChosenWidthAndLegend()
    {
        EditorRig rig({"@$."});
        QVERIFY(writeFile(rig.filePath("game.js"), "maps = [[7,7,7,7,7, 7,8,5,6,7, 7,7,7,7,7]];"));
        int previewsBefore = -1;
        onDialog("QDialog", [&](QWidget& dialog) {
            const auto* previews = dialog.findChild<QListWidget*>();
            previewsBefore = previews->count();
            QTest::keyClicks(dialog.findChild<QLineEdit*>({}, Qt::FindDirectChildrenOnly), "5");
            QTest::keyClicks(dialog.findChild<QComboBox*>()->lineEdit(), "5=box,6=target,7=wall,8=start");
            const bool hasPreview = QTest::qWaitFor([previews] { return previews->count() == 1; });
            QTest::keyClick(&dialog, hasPreview ? Qt::Key_Return : Qt::Key_Escape);
        });
        rig.window().file().open(rig.filePath("game.js"));
        QCOMPARE(previewsBefore, 0);
        QCOMPARE(rig.board(), "#####|#@$.#|#####");
    }

    void exportGivesTheChosenLayout()
    {
        onDialog("QDialog", [](QWidget& dialog) {
            QTest::keyClick(dialog.findChild<QComboBox*>(), Qt::Key_Down);
            QTest::keyClick(dialog.findChild<QCheckBox*>(), Qt::Key_Space);
            QVERIFY(clickButton(dialog, "OK"));
        });
        const auto layout = std::any_cast<ArrayLayout>(askArraySettings(nullptr, {}).value());
        QVERIFY(layout.nestsRows);
        QCOMPARE(layout.legend.value(5), Cell::BoxOnTarget);
    }
};

QTEST_MAIN(ArraysDialogsTest)
#include "arrays_dialogs_test.moc"
