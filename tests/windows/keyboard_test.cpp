#include "core/formats/common/file_io.h"
#include "editor/board/edit_canvas.h"
#include "editor/manual/manual_window.h"
#include "editor/playtests/pack_evidence.h"
#include "editor/playtests/replay_dialog.h"
#include "editor/playtests/testers_panel.h"
#include "editor/window/publishing/snippet_dialog.h"
#include "editor/window/storage/document_file.h"
#include "player/party/party_window.h"
#include "player/party/seat_window.h"
#include "player/view/play_view.h"
#include "tests/core/playtest/trials.h"
#include "tests/editor/editor_rig.h"
#include "tests/player/party/player_rig.h"
#include "tests/support/boards.h"
#include "tests/support/drawn_screenshots.h"
#include "tests/support/menus.h"
#include "tests/support/outside_files.h"
#include "tests/support/pictures.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QButtonGroup>
#include <QDirIterator>
#include <QLineEdit>
#include <QListWidget>
#include <QTabBar>
#include <QToolBar>

using namespace puzzlewright;
using namespace puzzlewright::test;

namespace {

QString accessibleNameOf(QWidget* control)
{
    const QAccessibleInterface* access = QAccessible::queryAccessibleInterface(control);
    return access ? access->text(QAccessible::Name) : QString();
}

QString describeControl(QWidget* control)
{
    return QStringLiteral("%1 \"%2\" in %3")
        .arg(control->metaObject()->className(), accessibleNameOf(control),
             control->parentWidget() ? control->parentWidget()->metaObject()->className() : "");
}

/// Tab enters a group of which one is chosen only once, and the arrows move within it.
QObject* stopOf(QWidget* control)
{
    auto* button = qobject_cast<QAbstractButton*>(control);
    if (button && button->group() && button->group()->exclusive()) {
        return button->group();
    }
    return button && button->autoExclusive() ? button->parent() : control;
}

QWidgetList controlsIn(const QWidget& window)
{
    QWidgetList controls = window.findChildren<QWidget*>();
    controls.removeIf([&window](const QWidget* each) {
        const bool isToolBarButton = each->inherits("QToolButton") && qobject_cast<QToolBar*>(each->parent());
        const bool takesFocus = isToolBarButton || (each->focusPolicy() & Qt::TabFocus) != 0;
        return !takesFocus || each->window() != &window || !each->isVisible() || !each->isEnabled() ||
               each->focusProxy();
    });
    return controls;
}

} // namespace

class KeyboardTest : public QObject {
    Q_OBJECT

    /// Tab and Shift+Tab each reach every control, and come back. Every control has a name for a screen reader.
    void goRound(QWidget& window, const QString& where)
    {
        activate(window);
        QCoreApplication::processEvents();
        m_visited << QString(window.metaObject()->className()).section("::", -1);
        QList<QPointer<QWidget>> controls; // Work in the background may take some away meanwhile.
        for (QWidget* control : controlsIn(window)) {
            controls << control;
            if (accessibleNameOf(control).trimmed().isEmpty()) {
                m_faults << where + ": no name for " + describeControl(control);
            }
        }
        for (const char* key : {"Tab", "Shift+Backtab"}) {
            QSet<QObject*> reached;
            // A page of the manual has a stop at each link.
            for (int presses = 0; presses < 2 * controls.size() + 20; ++presses) {
                pressKeys({key});
                reached << stopOf(window.focusWidget());
            }
            const QWidgetList left = controlsIn(window);
            for (QWidget* control : std::as_const(controls)) {
                if (left.contains(control) && !reached.contains(stopOf(control))) {
                    m_faults << where + ": " + key + " misses " + describeControl(control);
                }
            }
        }
    }

    void goRoundEachTab(QWidget& window, const QString& where)
    {
        QCoreApplication::processEvents();
        auto* tabs = window.findChild<QTabBar*>();
        for (int tab = tabs->count() - 1; tab >= 0; --tab) {
            if (tabs->isTabVisible(tab)) {
                clickMouse(tabs, tabs->tabRect(tab).center());
                goRound(window, where + ", " + tabs->tabText(tab));
            }
        }
    }

    /// `open` brings up a modal dialog of that class, which Esc must close.
    void goRoundDialog(QWidget& owner, const char* className, const std::function<void()>& open,
                       const std::function<void(QWidget&)>& more = {})
    {
        bool isDone = false;
        onDialog(className, [&](QWidget& dialog) {
            goRound(dialog, dialog.windowTitle());
            if (more) {
                more(dialog);
            }
            const QPointer guard(&dialog);
            pressKeys(Qt::Key_Escape);
            if (guard && guard->isVisible()) {
                m_faults << dialog.windowTitle() + ": Esc does not close it";
                dialog.close();
            }
            isDone = true;
        });
        activate(owner);
        open();
        QVERIFY2(QTest::qWaitFor([&] { return isDone; }, 30'000), className);
        activate(owner);
    }

    static std::function<void()> keys(const char* sequence)
    {
        return [sequence] { pressKeys({sequence}); };
    }

    static std::function<void()> command(QWidget& window, const char* menu, const char* entry)
    {
        return [&window, menu, entry] { QVERIFY2(chooseCommand(window, menu, entry), entry); };
    }

    QStringList m_faults;
    QSet<QString> m_visited;

private slots:
    void cleanup()
    {
        m_faults.removeDuplicates();
        const QStringList faults = std::exchange(m_faults, {});
        for (const QString& fault : faults) {
            qWarning().noquote() << fault;
        }
        QVERIFY(faults.isEmpty());
    }

    void theCanvasShowsItsFocusAndLetsItGo()
    {
        EditorRig rig({"-----|-@$.-|-----"});
        pressKeys({"Shift+Backtab"});
        const QImage without = rig.canvas().grab().toImage();
        pressKeys({"Tab"});
        QVERIFY(rig.canvas().hasFocus());
        QCOMPARE(rig.canvas().grab().toImage().pixelColor(1, 1), rig.canvas().palette().highlight().color());
        pressKeys({"Tab"});
        QVERIFY(!rig.canvas().hasFocus());
        QCOMPARE(rig.canvas().grab().toImage(), without);
        pressKeys({"Shift+Backtab, Return"});
        QCOMPARE(rig.board(), "#----|-@$.-|-----");
    }

    void theEditorsPages()
    {
        EditorRig rig;
        goRound(rig.window(), "Welcome");
        for (const Level& level : partyPack().levels) {
            rig.document().reset({{}, {level}});
            const QString kind = QString::number(level.puzzle.index());
            goRoundEachTab(rig.window(), "Editing kind " + kind);
            pressKeys({"F5"});
            QVERIFY(rig.playView());
            goRound(rig.window(), "Play-test of kind " + kind);
        }
        rig.document().reset(partyPack());
        pressKeys({"F4"});
        goRound(rig.window(), "Overview");
        pressKeys({"F1"});
        goRound(*rig.find<ManualWindow>(), "Manual");
    }

    void theMechanicsBrushesAndNeeds()
    {
        Board board = exactBoardOf("@$-.-");
        board.setFeature({2, 0}, {Feature::Kind::Ice});
        board.setBoxColour({1, 0}, Colour::Red);
        board.setMarkers({4, 0}, {"bat"});
        EditorRig rig({"-"});
        rig.document().reset({{}, {{.puzzle = SokobanPuzzle{board}}}});
        rig.showTab("Intent");
        for (const Point picked : {Point{1, 0}, Point{4, 0}}) {
            rig.canvas().setFocus();
            typeText("i");
            rig.stroke({picked});
            QVERIFY(rig.find<QWidget>("brushRule")->isVisible());
            goRound(rig.window(), "A mechanic's brush");
        }
    }

    void theEditorsDialogs()
    {
        const QString room = "########|#------#|#@$--.-#|#------#|########";
        EditorRig rig({room, room, "$@."});
        QWidget& window = rig.window();
        goRoundDialog(window, "puzzlewright::ResizeDialog", keys("Ctrl+Alt+R"));
        goRoundDialog(window, "QInputDialog", keys("Ctrl+K"));
        goRoundDialog(window, "puzzlewright::VersionsDialog", keys("Ctrl+H"));
        goRoundDialog(window, "puzzlewright::GeneratorDialog", keys("Ctrl+G"));
        goRoundDialog(window, "puzzlewright::ReportDialog", keys("F8"));
        goRoundDialog(window, "QDialog", keys("Shift+F1"));
        goRoundDialog(window, "puzzlewright::DuplicatesDialog", command(window, "Pack", "Find Duplicates"));
        goRoundDialog(window, "puzzlewright::LookDialog", command(window, "Pack", "Logo"));
        goRoundDialog(window, "puzzlewright::GiftDialog", [] {
            pressKeys(Qt::ALT | Qt::Key_L);
            auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
            for (int left = 20; left > 0 && !menu->activeAction()->text().startsWith("Message"); --left) {
                QTest::keyClick(menu, Qt::Key_Up);
            }
            QTest::keyClick(menu, Qt::Key_Return);
        });
        goRoundDialog(window, "QMessageBox", command(window, "Help", "About"));
        goRoundDialog(window, "QDialog", [&] { showEmbeddingSnippet(&window, rig.filePath("page.html"), "Title"); });
        QVERIFY(writeFile(rig.filePath("level.csv"),
                          "0,0,1,1,1,1\n1,1,1,0,0,1\n1,4,0,3,0,1\n1,0,0,0,2,1\n1,0,0,0,0,1\n1,1,1,1,1,1\n"));
        goRoundDialog(window, "puzzlewright::LegendDialog",
                      [&] { rig.window().file().addLevelsFrom(rig.filePath("level.csv")); });
        QVERIFY(drawnScreenshot(exactBoardOf(room), 0).image.save(rig.filePath("level.png")));
        goRoundDialog(window, "puzzlewright::ScanDialog",
                      [&] { rig.window().file().receive({rig.filePath("level.png")}); });

        Pack pack = rig.document().pack();
        pack.levels[0].sokoban()->solutions = {{"The long way", "RRurrdLulldRR", {}, true}};
        rig.document().reset(pack);
        goRoundDialog(window, "puzzlewright::ShortcutDialog",
                      [&] { QVERIFY(clickButton(window, "Watch the Shortcut")); });
    }

    void testersEvidence()
    {
        EditorRig rig({"#######|#-----#|#@$-.-#|#-----#|#######"});
        const playtest::Playtest playtest{.trials = {trialOf(*rig.document().currentLevel(), "Ann", "drUzzzRR")}};
        QVERIFY(writeFile(rig.filePath("ann.pwplay"), toBytes(playtest)));
        dropFile(&rig.window(), rig.filePath("ann.pwplay"));
        QTRY_VERIFY(!rig.canvas().isVisible() && !rig.find<PackEvidence>()->isWorking());
        pressKeys({"F4"});
        rig.showTab("Testers");
        goRound(rig.window(), "Testers");
        for (QListWidget* list : rig.find<TestersPanel>()->findChildren<QListWidget*>()) {
            if (list->isVisible() && list->accessibleName() == "Watch an attempt") {
                list->setFocus();
                pressKeys({"Home, Return"});
            }
        }
        auto* replay = windowThatComes<ReplayDialog>();
        QVERIFY(replay);
        goRound(*replay, "Replay");
    }

    void everyFormOfThePublishDialog()
    {
        EditorRig rig;
        rig.document().reset(partyPack());
        goRoundDialog(rig.window(), "puzzlewright::PublishDialog", keys("Ctrl+Shift+E"), [this](QWidget& dialog) {
            auto* purposes = dialog.findChild<QListWidget*>("purposes");
            auto* formats = dialog.findChild<QListWidget*>("formats");
            QTest::keyClick(purposes, Qt::Key_Home);
            for (int purpose = 0; purpose < purposes->count(); ++purpose) {
                QTest::keyClick(formats, Qt::Key_Home);
                for (int format = 0; format < formats->count(); ++format) {
                    goRound(dialog, "Publish, " + formats->currentItem()->text().section(u'\n', 0, 0));
                    QTest::keyClick(formats, Qt::Key_Down);
                }
                QTest::keyClick(purposes, Qt::Key_Down);
            }
        });
    }

    void thePlayer()
    {
        PlayerRig rig(partyPack());
        goRound(rig.window, "Levels");
        goRoundDialog(rig.window, "puzzlewright::RankingDialog", keys("Ctrl+L"));
        goRoundDialog(rig.window, "QInputDialog", command(rig.window, "Game", "Your Name"));
        QVERIFY(clickButton(rig.window, "All Packs"));
        goRound(rig.window, "Gallery");
        for (const Level& level : partyPack().levels) {
            rig.open({{}, {level, level}});
            pressKeys(Qt::Key_Return);
            QTRY_VERIFY(rig.window.findChild<PlayView*>() && rig.window.findChild<PlayView*>()->isVisible());
            goRound(rig.window, "Playing kind " + QString::number(level.puzzle.index()));
        }
        goRoundDialog(rig.window, "puzzlewright::FeedbackDialog", keys("Ctrl+M"));
        QVERIFY(busyImage({600, 400}).save(rig.filePath("photo.png")));
        goRoundDialog(rig.window, "QDialog", [&] { rig.window.open(rig.filePath("photo.png")); });
    }

    void aParty()
    {
        PlayerRig rig(partyPack());
        pressKeys(Qt::Key_F11);
        const QPointer window = windowThatComes<PartyWindow>();
        QVERIFY(window);
        goRoundEachTab(*window, "Party");
        answerWithName({});
        QVERIFY(clickButton(*window, "Start Event Mode…"));
        auto* seat = windowThatComes<SeatWindow>();
        QVERIFY(seat);
        QTRY_VERIFY(seat->findChild<QLineEdit*>());
        goRound(*seat, "Seat, at the door");
        seat->findChild<QLineEdit*>()->setFocus();
        typeText("Guest");
        pressKeys(Qt::Key_Return);
        QVERIFY(clickButton(*seat, "Play"));
        QTRY_VERIFY_WITH_TIMEOUT(seat->findChild<PlayView*>() && seat->findChild<PlayView*>()->isVisible(), 20'000);
        goRound(*seat, "Seat, playing");
        seat->close();
        goRoundDialog(rig.window, "puzzlewright::PastParties", [&] { rig.choose(Qt::Key_P); });
    }

    /// So that a new dialog gets a line above. It needs the other tests to have run.
    void noClassOfWindowIsLeftOut()
    {
        const QRegularExpression declaration(R"(class (\w+) : public Q(Dialog|MainWindow)\b)");
        for (const char* folder : {"editor", "player"}) {
            for (QDirIterator files(projectFile(folder), {"*.h"}, QDir::Files, QDirIterator::Subdirectories);
                 files.hasNext();) {
                for (const auto& match : declaration.globalMatch(QString::fromUtf8(*readFile(files.next(), 1 << 20)))) {
                    if (!m_visited.contains(match.captured(1))) {
                        m_faults << match.captured(1) + " was not gone round";
                    }
                }
            }
        }
    }
};

QTEST_MAIN(KeyboardTest)
#include "keyboard_test.moc"
