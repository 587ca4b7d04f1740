#include "core/formats/common/file_io.h"
#include "editor/board/edit_canvas.h"
#include "editor/window/storage/document_file.h"
#include "tests/editor/editor_rig.h"
#include "tests/support/input.h"
#include "tests/support/pictures.h"

#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QLabel>
#include <QMimeData>
#include <QSpinBox>
#include <QTabWidget>
#include <QTest>
#include <QToolButton>

using namespace puzzlewright;
using namespace puzzlewright::test;

namespace {

constexpr auto legendDialog = "puzzlewright::LegendDialog";

void say(const QWidget& dialog, const QString& symbolAndMeaning)
{
    const QList<QToolButton*> buttons = dialog.findChildren<QToolButton*>();
    QTest::mouseClick(*std::ranges::find(buttons, symbolAndMeaning, &QWidget::accessibleName), Qt::LeftButton);
}

void acceptOnceRead(QWidget& dialog)
{
    const QPushButton* ok = dialog.findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok);
    QTest::keyClick(&dialog, QTest::qWaitFor([ok] { return ok->isEnabled(); }) ? Qt::Key_Return : Qt::Key_Escape);
}

} // namespace

class FileDialogsTest : public QObject {
    Q_OBJECT

private slots:
    void twoReadingsThatFitAreShownSideBySide()
    {
        EditorRig rig({"@$."});
        QVERIFY(writeFile(rig.filePath("game.py"),
                          "PLAYER = 9\nroom = ['1111111','1000001','1020301','1000091','1111111']"));
        onDialog(legendDialog, [](QWidget& dialog) {
            QVERIFY(clickButton(dialog, "Reading 2"));
            acceptOnceRead(dialog);
        });
        rig.window().file().open(rig.filePath("game.py"));
        QCOMPARE(rig.board(), "#######|#-----#|#-$-.-#|#----@#|#######");
        QVERIFY(!rig.window().file().origin().format); // Save must not replace the game.
    }

    void aPastedReadingIsStatedAndCanBeCorrected()
    {
        EditorRig rig({"@$."});
        QGuiApplication::clipboard()->setText("{name: 'Porch', rows: ['XXXXXX', 'XP B.X', 'XXXXXX']}");
        pressKeys({"Ctrl+V"});
        QTRY_COMPARE(rig.board(), "######|#@-$.#|######");
        QVERIFY(rig.banners().contains("B=box"));
        onDialog(legendDialog, [](QWidget& dialog) {
            say(dialog, "B: Target");
            say(dialog, ".: Box");
            acceptOnceRead(dialog);
        });
        QVERIFY(clickButton(rig.window(), "Change Reading…"));
        QTRY_COMPARE(rig.board(), "######|#@-.$#|######");
        QCOMPARE(rig.titles(), "A,Porch");
        QVERIFY(rig.banners().contains("B=target"));
    }

    void filesThatComeTogetherAreAskedAboutOnce()
    {
        EditorRig rig({"@$."});
        QVERIFY(writeFile(rig.filePath("1.lvl"), "1111111\n1000001\n1020301\n1000091\n1111111"));
        QVERIFY(writeFile(rig.filePath("2.lvl"), "1111111\n1000001\n1020301\n1900001\n1111111"));
        onDialog(legendDialog, [](QWidget& dialog) {
            for (const char* meaning : {"2: Target", "3: Box", "9: Start"}) {
                say(dialog, meaning);
            }
            acceptOnceRead(dialog);
        });
        auto* files = new QMimeData;
        files->setUrls({QUrl::fromLocalFile(rig.filePath("1.lvl")), QUrl::fromLocalFile(rig.filePath("2.lvl"))});
        QGuiApplication::clipboard()->setMimeData(files);
        pressKeys({"Ctrl+V"});
        QTRY_COMPARE(rig.document().pack().levels.size(), 3);
        for (const Level& level : rig.document().pack().levels.mid(1)) {
            QCOMPARE(level.sokoban()->board.at({4, 2}), Cell::Box);
        }
    }

    void aFlatMapIsGivenItsWidthAndLegend()
    {
        EditorRig rig({"@$."});
        QVERIFY(writeFile(rig.filePath("game.js"), "maps = [[7,7,7,7,7, 7,8,5,6,7, 7,7,7,7,7]];"));
        onDialog(legendDialog, [](QWidget& dialog) {
            auto* width = dialog.findChild<QSpinBox*>();
            for (int press = 0; press < 5; ++press) {
                QTest::keyClick(width, Qt::Key_Up);
            }
            for (const char* meaning : {"5: Box", "6: Target", "7: Wall", "8: Start"}) {
                say(dialog, meaning);
            }
            acceptOnceRead(dialog);
        });
        rig.window().file().open(rig.filePath("game.js"));
        QCOMPARE(rig.board(), "#####|#@$.#|#####");
    }

    void coordinatesAreSwappedAndASymbolBecomesAMechanic()
    {
        EditorRig rig({"@$."});
        QVERIFY(writeFile(rig.filePath("game.js"), "a = {rows: ['######','#    #','#    #','#   ~#','#    #','######'],"
                                                   "player: [1,2], boxes: [[2,2]], goals: [[4,2]]}"));
        onDialog(legendDialog, [](QWidget& dialog) {
            const QList<QComboBox*> lists = dialog.findChildren<QComboBox*>();
            QTest::keyClicks(*std::ranges::find(lists, "~: Other", &QWidget::accessibleName), "Ice");
            QTest::keyClick(*std::ranges::find(lists, "Automatic", &QComboBox::currentText), Qt::Key_End);
            acceptOnceRead(dialog);
        });
        rig.window().file().open(rig.filePath("game.js"));
        QCOMPARE(rig.board(), "######|#-@--#|#-$--#|#----#|#-.--#|######");
        QCOMPARE(rig.document().pack().levels[0].sokoban()->board.featureAt({4, 3}).kind, Feature::Kind::Ice);
    }

    void aPacksOwnTilesAreChosenAndUndone()
    {
        EditorRig rig({"@$."});
        QVERIFY(busyImage({80, 16}).save(rig.filePath("tiles.png")));
        QTabBar* tabs = rig.find<QTabWidget>()->tabBar();
        clickMouse(tabs, tabs->tabRect(1).center());
        onFileDialog(rig.filePath("tiles.png"));
        QVERIFY(clickButton(rig.window(), "Choose…"));
        QTRY_COMPARE(rig.canvas().atlas().skin().ownSide(), 16);
        pressKeys({"Ctrl+Z"});
        QVERIFY(!rig.canvas().atlas().skin().isOwn());
    }

    void aLevelAsksForItsLostPhotoAndKeepsItsCrop()
    {
        EditorRig rig;
        const Picture picture{.photo = photoOf(busyImage({200, 100})), .crop = {20, 10, 120, 80}};
        QVERIFY(
            writePack(*formatNamed("folder"), {.levels = {{.puzzle = JigsawPuzzle{picture}}}}, rig.filePath("pack")));
        QVERIFY(QFile::rename(rig.filePath("pack/images/" + picture.photo.id() + ".png"), rig.filePath("moved.png")));
        rig.window().file().open(rig.filePath("pack"));
        QVERIFY(rig.banners().contains("needs its photo"));
        onFileDialog(rig.filePath("moved.png"));
        QVERIFY(clickButton(rig.window(), "Find the Photo…"));
        QTRY_VERIFY(*pictureOf(rig.document().currentLevel()->puzzle) == picture);
    }
};

QTEST_MAIN(FileDialogsTest)
#include "file_dialogs_test.moc"
