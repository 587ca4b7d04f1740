#include "player/ui/notes_strip.h"
#include "tests/editor/editor_rig.h"
#include "tests/support/input.h"
#include "tests/support/pictures.h"

#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTest>

using namespace puzzlewright;
using namespace puzzlewright::test;

class LookEditingTest : public QObject {
    Q_OBJECT

private slots:
    void theLookIsPreviewedAndIsOneUndoStep()
    {
        EditorRig rig({"#####|#@$.#|#####"});
        QVERIFY(busyImage({300, 100}).save(rig.filePath("logo.png")));
        rig.showTab("Pack");
        onDialog("QDialog", [&rig](QWidget& dialog) {
            QTest::keyClicks(dialog.findChild<QPlainTextEdit*>(), "Hello");
            QCOMPARE(dialog.findChild<NotesStrip*>("welcome")->findChild<QLabel*>()->text(), "Hello");
            onFileDialog(rig.filePath("logo.png"));
            auto* logoButton = dialog.findChild<QPushButton*>();
            clickMouse(logoButton, logoButton->rect().center());
            QTRY_VERIFY(!dialog.findChild<QLabel*>("logo")->pixmap().isNull());
            QVERIFY(clickButton(dialog, "OK"));
        });
        QVERIFY(clickButton(rig.window(), "Logo, Colours and Messages…"));
        const PackLook look = rig.document().pack().details.look;
        QCOMPARE(look.welcome, "Hello");
        QCOMPARE(look.logo.size(), QSize(300, 100));
        activate(rig.window());
        pressKeys({"Ctrl+Z"});
        QVERIFY(rig.document().pack().details.look == PackLook());
    }
};

QTEST_MAIN(LookEditingTest)
#include "look_editing_test.moc"
