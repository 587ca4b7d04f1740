#include "core/base/languages.h"
#include "editor/board/edit_canvas.h"
#include "editor/window/storage/document_file.h"
#include "player/ui/preferences.h"
#include "tests/editor/editor_rig.h"
#include "tests/support/input.h"
#include "tests/support/menus.h"
#include "tests/support/outside_files.h"

#include <QLineEdit>
#include <QScreen>
#include <QToolButton>
#include <QTranslator>

using namespace puzzlewright;
using namespace puzzlewright::test;

class FirstScreenTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        QFont font = QApplication::font();
        font.setPointSizeF(10.0 * 96 / QGuiApplication::primaryScreen()->logicalDotsPerInch()); // As on a desktop.
        QApplication::setFont(font);
    }

    void cleanup()
    {
        qDeleteAll(qApp->findChildren<QTranslator*>());
        QLocale::setDefault(QLocale::system());
    }

    void everyButtonIsLabelledAndFitsALaptop_data()
    {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QString>("pack");
        for (const QString& language : languages()) {
            QTest::addRow("%s, Sokoban", qPrintable(language)) << language << "levels/starter";
            QTest::addRow("%s, jigsaw", qPrintable(language)) << language << "levels/fine-cuts";
        }
    }

    void everyButtonIsLabelledAndFitsALaptop()
    {
        QFETCH(QString, language);
        QFETCH(QString, pack);
        useLanguage(language);
        EditorRig rig;
        rig.window().file().receive({projectFile(pack)});
        QVERIFY(rig.document().currentLevel());
        const QSize laptop(1366, 700);
        rig.window().resize(laptop);
        QCoreApplication::processEvents();
        QCoreApplication::processEvents(); // A tool bar hides what does not fit only in the second round.
        QCOMPARE(rig.window().size(), laptop);
        int count = 0;
        for (const QToolButton* button : rig.window().findChildren<QToolButton*>()) {
            if (button->isVisible() && !qobject_cast<QLineEdit*>(button->parent())) {
                // That also finds the button behind which a tool bar hides its overflow.
                const bool isLabelled = button->toolButtonStyle() != Qt::ToolButtonIconOnly || button->icon().isNull();
                QVERIFY2(isLabelled, qPrintable(button->objectName() + button->text()));
                QVERIFY2(button->width() >= button->sizeHint().width(), qPrintable(button->text()));
                QVERIFY2(!button->text().contains(u'('), qPrintable(button->text())); // A Chinese menu's letter.
                ++count;
            }
        }
        QCOMPARE_LE(count, 28);
    }

    void theMenusRoundTheCanvasHoldWhatTheirKeysDo()
    {
        EditorRig rig({"-----|-@$.-|-----"});
        QVERIFY(chooseUnder(rig.window(), "Options", "Paint Symmetrically, Left and Right"));
        QVERIFY(chooseUnder(rig.window(), "Shapes", "Line"));
        rig.stroke({{0, 0}, {0, 2}});
        QCOMPARE(rig.board(), "#---#|#@$.#|#---#");
        QVERIFY(chooseUnder(rig.window(), "Board", "Flip Left-Right"));
        QCOMPARE(rig.board(), "#---#|#.$@#|#---#");
        activate(rig.window());
        const QImage plain = rig.canvas().grab().toImage();
        QVERIFY(chooseUnder(rig.window(), "Show", "Show Dead Squares"));
        QTRY_VERIFY(rig.canvas().grab().toImage() != plain);
    }

    void thePackMenuReachesThePacksSettingsFromTheOverview()
    {
        EditorRig rig({"@$."});
        QVERIFY(chooseCommand(rig.window(), "Pack", "Pack Overview"));
        QVERIFY(!rig.canvas().isVisible() && chooseCommand(rig.window(), "Pack", "Title and Settings"));
        QVERIFY(rig.find<QWidget>("packDetails")->isVisible());
    }

    void chineseHasItsOwnDatesAndTellsStoreFromSave()
    {
        for (const char* language : {"zh_CN", "zh_TW"}) {
            const ScratchHome home;
            Preferences::setUpApplication("Puzzlewright"); // Its name decides where the settings are.
            QSettings().setValue("language", language);
            Preferences::setUpApplication("Puzzlewright");
            QVERIFY(QWidget().locale().toString(QDate(2026, 3, 9), QLocale::LongFormat).startsWith("2026年3月9日"));
            const QString save = QCoreApplication::translate("puzzlewright::MainWindow", "&Save").section(u'(', 0, 0);
            const QString store = QCoreApplication::translate("puzzlewright::SokobanEditor", "Store");
            QVERIFY(store != "Store" && save != "&Save" && !store.contains(save));
        }
    }
};

QTEST_MAIN(FirstScreenTest)
#include "first_screen_test.moc"
