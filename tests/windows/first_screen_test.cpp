#include "core/base/languages.h"
#include "editor/board/edit_canvas.h"
#include "editor/window/properties/properties_panel.h"
#include "editor/window/storage/document_file.h"
#include "player/ui/preferences.h"
#include "player/ui/theme.h"
#include "tests/editor/editor_rig.h"
#include "tests/support/input.h"
#include "tests/support/menus.h"
#include "tests/support/outside_files.h"
#include "tests/support/pictures.h"

#include <QLineEdit>
#include <QPainter>
#include <QScreen>
#include <QScrollArea>
#include <QScrollBar>
#include <QStyleOption>
#include <QTabBar>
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
        const double points = QSysInfo::productType() == "windows" ? 9 : 10; // As on its desktop.
        font.setPointSizeF(points * 96 / QGuiApplication::primaryScreen()->logicalDotsPerInch());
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

        auto* tabs = rig.find<PropertiesPanel>();
        for (int tab = 0; tab < tabs->count(); ++tab) {
            if (tabs->isTabVisible(tab)) {
                clickMouse(tabs->tabBar(), tabs->tabBar()->tabRect(tab).center());
                const QScrollBar* bar = qobject_cast<QScrollArea*>(tabs->widget(tab))->verticalScrollBar();
                QTRY_VERIFY2(tabs->widget(tab)->isVisible() && bar->maximum() == 0, qPrintable(tabs->tabText(tab)));
            }
        }
    }

    void eachKindOfLevelComesBackToItsOwnTab()
    {
        EditorRig rig({"@$."});
        rig.document().addLevels({}, {{.puzzle = SwapPuzzle{{photoOf(busyImage({200, 200}))}}}});
        const auto tabAfter = [&rig](const char* keys) {
            pressKeys(QKeySequence(keys));
            const auto* tabs = rig.find<PropertiesPanel>();
            return tabs->tabText(tabs->currentIndex());
        };
        QCOMPARE(tabAfter("Ctrl+PgUp"), "Level");
        QCOMPARE(tabAfter("Ctrl+PgDown"), "Puzzle");
        rig.showTab("Level");
        QCOMPARE(tabAfter("Ctrl+PgUp, Ctrl+PgDown"), "Level");
        rig.showTab("Pack");
        QCOMPARE(tabAfter("Ctrl+PgUp"), "Pack");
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

    void aChoiceThatIsNotTakenShowsInTheDarkTheme()
    {
        applyTheme(Theme::Dark);
        QStyleOptionButton option;
        option.rect = {0, 0, 16, 16};
        option.state = QStyle::State_Enabled | QStyle::State_Off;
        QImage image(option.rect.size(), QImage::Format_RGB32);
        image.fill(option.palette.base().color());
        QPainter painter(&image);
        QApplication::style()->drawPrimitive(QStyle::PE_IndicatorRadioButton, &option, &painter);
        applyTheme(Theme::Light);
        QCOMPARE_GT(image.pixelColor(0, 8).lightness(), option.palette.base().color().lightness() + 40);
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
