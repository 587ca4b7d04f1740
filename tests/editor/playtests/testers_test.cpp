#include "core/formats/common/file_io.h"
#include "core/sokoban/reshape.h"
#include "core/solver/solver.h"
#include "editor/assist/push_marks.h"
#include "editor/board/edit_canvas.h"
#include "editor/overview/overview_page.h"
#include "editor/playtests/older_versions.h"
#include "editor/playtests/pack_evidence.h"
#include "editor/playtests/replay_dialog.h"
#include "editor/playtests/testers_panel.h"
#include "player/party/party_window.h"
#include "player/party/seat_window.h"
#include "player/session/feedback_dialog.h"
#include "player/sokoban/sokoban_view.h"
#include "tests/core/playtest/trials.h"
#include "tests/editor/editor_rig.h"
#include "tests/player/party/player_rig.h"

#include <QAbstractButton>
#include <QCheckBox>
#include <QLineEdit>
#include <QListWidget>
#include <QRegularExpression>
#include <QToolButton>

using namespace puzzlewright;
using namespace puzzlewright::test;

namespace {

const QString room = "#######|#-----#|#@$-.-#|#-----#|#######";

/// The traps are layer 0, and the testers' losses layer 1.
void clickMark(EditorRig& rig, int layer)
{
    QList<PushMarks*> layers;
    for (QGraphicsItem* item : rig.canvas().scene()->items(Qt::AscendingOrder)) {
        if (auto* marks = qobject_cast<PushMarks*>(item->toGraphicsObject())) {
            layers << marks;
        }
    }
    clickMouse(rig.canvas().viewport(), rig.canvas().mapFromScene(layers[layer]->labelOf(0)));
}

const QListWidget* listIn(const QWidget& parent, const QString& name)
{
    const auto lists = parent.findChildren<QListWidget*>();
    return *std::ranges::find(lists, name, &QWidget::accessibleName);
}

QString firstEntry(const QWidget& parent, const QString& list)
{
    return listIn(parent, list)->model()->index(0, 0).data().toString();
}

/// Shows the Testers tab, in a window that has room for all of it.
void leaveOverview(EditorRig& rig)
{
    QTRY_VERIFY(rig.find<OverviewPage>()->isVisible());
    pressKeys(Qt::Key_F4);
    rig.showTab("Testers");
}

ReplayDialog* watchFirstAttempt(const QWidget& parent)
{
    const QListWidget* plays = listIn(parent, "Watch an attempt");
    QCoreApplication::processEvents();
    clickMouse(plays->viewport(), plays->visualItemRect(plays->item(0)).center());
    return windowThatComes<ReplayDialog>();
}

} // namespace

class TestersTest : public QObject {
    Q_OBJECT

private slots:
    void aTestersFileShowsWhereTheLevelWasLost()
    {
        EditorRig rig({room});
        rig.document().changeDetails({}, {.help = {.lostWarning = false}});
        const Pack pack = rig.document().pack();
        {
            PlayerWindow player(rig.filePath("progress.sqlite"));
            activate(player);
            QVERIFY(writePack(*formatNamed("pack"), pack, rig.filePath("test.pwpack")));
            player.open(rig.filePath("test.pwpack"));
            pressKeys({Qt::Key_Down, Qt::Key_Right, Qt::Key_Up, Qt::Key_Left});
            onDialog("puzzlewright::FeedbackDialog", [&player](QWidget& dialog) {
                QVERIFY(player.findChild<PlayView*>()->playthrough()->isPaused());
                activate(dialog);
                typeText("<i>Hard</i>");
                QWidget* third = dialog.findChildren<QToolButton*>().at(2);
                clickMouse(third, third->rect().center());
                QVERIFY(clickButton(dialog, "Save"));
            });
            pressKeys(Qt::CTRL | Qt::Key_M);
            activate(player);
            answerWithName("<b>Tester</b>");
            onFileDialog(rig.filePath("mine.pwplay"));
            pressKeys(Qt::ALT | Qt::Key_G);
            QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_T);
        }
        activate(rig.window());
        const auto* panel = rig.find<TestersPanel>();
        QVERIFY(!panel->isVisible() && writeFile(rig.filePath("cut.pwplay"), "{"));
        for (const char* name : {"mine.pwplay", "mine.pwplay", "cut.pwplay"}) {
            dropFile(&rig.window(), rig.filePath(name));
            QTRY_COMPARE(rig.find<PackEvidence>()->all().attempts, 1);
        }
        QTRY_VERIFY(textIn(rig.window()).contains("cut.pwplay"));
        leaveOverview(rig);
        QTRY_VERIFY(textIn(*panel).contains("0 gave up, 1 still playing"));
        QCOMPARE(firstEntry(*panel, "Watch from just before"),
                 "<b>Tester</b> played on for 0:00, and is still playing");
        QCOMPARE(firstEntry(*panel, "What testers said"), "<b>Tester</b>  ★★★☆☆\n<i>Hard</i>");

        clickMark(rig, 1);
        const auto* replay = windowThatComes<ReplayDialog>();
        QVERIFY(replay && textIn(*replay).contains("<b>Tester</b> is still playing"));
        QTRY_VERIFY(textIn(*replay).contains("0:00  ·  4 move"));
        QVERIFY(clickButton(*replay, "Open in the Play-test"));
        activate(rig.window());
        QTRY_COMPARE(rig.find<SokobanView>()->game().moves(), 4);
        pressKeys(Qt::Key_Escape);
        QCOMPARE(rig.document().pack(), pack);
        rig.document().reset(pack);
        QTRY_COMPARE(rig.find<PackEvidence>()->all().attempts, 1);
    }

    void evidenceOutlastsTidyingAndStaysOnItsOwnBoardAfterAnEdit()
    {
        EditorRig rig({"########|##-----#|##@$-.-#|##-----#|########"});
        const Level played = *rig.document().currentLevel();
        // As a release wrote it, with no board.
        QVERIFY(writeFile(rig.filePath("a.pwplay"),
                          toBytes(playtest::Playtest{.trials = {trialOf(played, "Ann", "drUzzzRR")}})));
        dropFile(&rig.window(), rig.filePath("a.pwplay"));
        leaveOverview(rig);
        rig.document().changeCurrentPuzzle({}, SokobanPuzzle{tidied(played.sokoban()->board)});
        const auto* panel = rig.find<TestersPanel>();
        const auto* older = rig.find<OlderVersions>();
        QTRY_VERIFY(!rig.find<PackEvidence>()->isWorking());
        QVERIFY(textIn(*panel).contains("1 of 1 solved") && !older->isVisible());

        rig.stroke({{5, 3}});
        Pack edited = rig.document().pack();
        edited.levels[0].snapshots.clear();
        rig.document().reset(edited);
        QTRY_VERIFY(!rig.find<PackEvidence>()->isEmpty());
        rig.showTab("Testers");
        QTRY_VERIFY(textIn(*older).contains("Before an edit: 1 of 1 solved"));
        QCOMPARE(older->findChild<BoardView*>()->shownBoard(), played.sokoban()->board);
        const ReplayDialog* replay = watchFirstAttempt(*older);
        QVERIFY(replay && textIn(*replay).contains("Ann solved it in 0:08"));
        QTRY_VERIFY_WITH_TIMEOUT(textIn(*replay).contains("Solved!"), 20'000);
    }

    void aWonPictureCanBeWatched()
    {
        EditorRig rig;
        rig.document().reset({{}, {partyPack().levels[2]}});
        playtest::Trial trial = trialOf(*rig.document().currentLevel(), "Ann", "");
        for (int piece = 0; piece < 6; ++piece) {
            trial.attempt.events.append({std::chrono::seconds(piece), Event::Type::Move, {piece, piece}});
        }
        QVERIFY(writeFile(rig.filePath("a.pwplay"), toBytes(playtest::Playtest{.trials = {trial}})));
        dropFile(&rig.window(), rig.filePath("a.pwplay"));
        leaveOverview(rig);
        QTRY_VERIFY(textIn(*rig.find<TestersPanel>()).contains("1 of 1 solved"));
        const ReplayDialog* replay = watchFirstAttempt(*rig.find<TestersPanel>());
        QTRY_VERIFY_WITH_TIMEOUT(replay && textIn(*replay).contains("Solved!"), 20'000);
    }

    void hintsDoNotNeedTheWarning()
    {
        EditorRig rig({room});
        rig.showTab("Pack");
        const auto boxes = rig.window().findChildren<QCheckBox*>();
        QCheckBox* warning = *std::ranges::find(boxes, QString("Warn of a lost position"), &QCheckBox::text);
        clickMouse(warning, {8, warning->height() / 2});
        QCOMPARE(rig.document().pack().details.help, PlayerHelp{.lostWarning = false});
        pressKeys({"F5, H"});
        QTRY_VERIFY(rig.banners().contains("The arrow shows"));
    }

    void aHostedPlaytestIsCollectedLive()
    {
        EditorRig rig({room});
        pressKeys(Qt::ALT | Qt::Key_P);
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_T);
        const auto* window = windowThatComes<PartyWindow>();
        QVERIFY(window && clickButton(*window, "Open the Levels"));
        const int port = party::partiesIn(party::usualPartiesPath()).value(0).port;
        SocketClient guest(QString("http://127.0.0.1:%1/").arg(port), "guest", tokenOf(0));
        QTRY_VERIFY(guest.state()["phase"] == "playing");
        guest.say("join", {{"name", "Ann"}, {"team", ""}});
        guest.say("start", {{"round", 0}, {"used", 0}});
        QTRY_VERIFY(guest.last("game").isObject());
        guest.win(rig.document().currentLevel()->puzzle);
        const auto solved = [&rig] {
            return rig.find<PackEvidence>()->all().levels.value(rig.document().currentLevel()->id).solved;
        };
        QTRY_COMPARE_WITH_TIMEOUT(solved(), 1, 20'000);
        guest.say("feedback", {{"round", 0}, {"rating", 5}, {"comment", ""}});
        QTRY_COMPARE_WITH_TIMEOUT(rig.find<PackEvidence>()->find(*rig.document().currentLevel())->meanRating(), 5,
                                  20'000);

        const QRegularExpression contest(R"(\b(round|place|point|win|podium|overall|team|guest|party))",
                                         QRegularExpression::CaseInsensitiveOption);
        QStringList words{textIn(*window)};
        for (const QAbstractButton* button : window->findChildren<QAbstractButton*>()) {
            words << (button->isVisible() ? button->text() : QString());
        }
        QVERIFY(words[0].contains("Testers join at"));
        QCOMPARE(words.filter(contest), QStringList());
    }

    void aTesterAtTheSeatCanComment()
    {
        EditorRig rig({room});
        pressKeys(Qt::ALT | Qt::Key_P);
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_T);
        auto* window = windowThatComes<PartyWindow>();
        QVERIFY(window && clickButton(*window, "Open the Levels"));
        QTRY_VERIFY(textIn(*window).contains("The levels are open"));
        answerWithName({});
        QVERIFY(clickButton(*window, "Event Mode…"));
        const auto* seat = windowThatComes<SeatWindow>();
        QTRY_VERIFY(seat && qobject_cast<QLineEdit*>(QApplication::focusWidget()));
        typeText("Ann");
        pressKeys(Qt::Key_Return);
        QVERIFY(clickButton(*seat, "Play"));
        QTRY_VERIFY_WITH_TIMEOUT(seat->findChild<PlayView*>() && seat->findChild<PlayView*>()->isVisible(), 20'000);
        pressKeys({Qt::Key_Right, Qt::Key_Right});
        QVERIFY(clickButton(*seat, "Continue") && clickButton(*seat, "Rate and Comment…"));
        QVERIFY(!textIn(*seat).contains("Place") && !textIn(*seat).contains("Points"));
        const auto* dialog = windowThatComes<FeedbackDialog>();
        typeText("Short");
        QVERIFY(dialog && clickButton(*dialog, "Save"));
        const auto said = [&rig] {
            const playtest::Evidence& all = rig.find<PackEvidence>()->all();
            return all.levels.value(rig.document().currentLevel()->id).reviews.value(0).feedback.comment;
        };
        QTRY_COMPARE_WITH_TIMEOUT(said(), "Short", 20'000);
    }

    void aTrapIsDrawnAndCanBeWatched()
    {
        EditorRig rig({"########|#---#--#|#-$--$-#|#.#--#.#|#--$@-.#|########"});
        pressKeys(Qt::SHIFT | Qt::Key_W);
        const auto lists = rig.window().findChildren<QListWidget*>();
        const auto* traps = *std::ranges::find(lists, QString("Traps"), &QWidget::accessibleName);
        QTRY_VERIFY(traps->count() > 0);
        clickMark(rig, 0);
        const Game& game = rig.find<SokobanView>()->game();
        QCOMPARE(game.moves() + 1, std::ssize(game.history()));
        QCOMPARE(solver::solve(game.position()).verdict, solver::Verdict::Solvable);
    }
};

QTEST_MAIN(TestersTest)
#include "testers_test.moc"
