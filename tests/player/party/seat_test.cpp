#include "core/render/thumbnail.h"
#include "player/party/party_window.h"
#include "player/party/seat_window.h"
#include "player/view/play_view.h"
#include "tests/player/party/player_rig.h"
#include "tests/support/grand_tour.h"

#include <QComboBox>
#include <QLineEdit>
#include <QSqlDatabase>
#include <QSqlQuery>
#include <QTreeWidget>

using namespace puzzlewright;
using namespace puzzlewright::test;

namespace {

SeatWindow* startEventMode(const QString& code)
{
    pressKeys(Qt::Key_F11);
    const auto* window = windowThatComes<PartyWindow>();
    answerWithName(code);
    return window && clickButton(*window, "Start Event Mode…") ? windowThatComes<SeatWindow>() : nullptr;
}

bool enters(const QString& name, const QString& field = "Your name")
{
    const auto isAsked = [&field] {
        return QApplication::focusWidget() && QApplication::focusWidget()->accessibleName() == field;
    };
    if (!QTest::qWaitFor(isAsked)) {
        return false;
    }
    typeText(name);
    pressKeys(Qt::Key_Return);
    return true;
}

const Playthrough* gameAt(const SeatWindow& seat)
{
    const auto isShown = [&seat] {
        const auto* view = seat.findChild<PlayView*>();
        return view && view->isVisible() && view->playthrough();
    };
    return QTest::qWaitFor(isShown, 20'000) ? seat.findChild<PlayView*>()->playthrough() : nullptr;
}

QStringList rankingAt(const SeatWindow& seat)
{
    QStringList rows;
    for (QTreeWidgetItemIterator row(seat.findChild<QTreeWidget*>()); *row; ++row) {
        rows << (*row)->text(1) + ' ' + (*row)->text(2).section("  ·", 0, 0);
    }
    return rows;
}

Pack packOf(int level)
{
    Pack pack = partyPack();
    pack.levels = {pack.levels[level]};
    return pack;
}

} // namespace

class SeatTest : public QObject {
    Q_OBJECT

private slots:
    void eachGuestHasOneRowAndNobodyElsesWins()
    {
        PlayerRig rig(packOf(0));
        pressKeys({Qt::Key_Return, Qt::Key_H, Qt::Key_Right, Qt::Key_Right}); // The organiser's own win.
        const SeatWindow* seat = startEventMode({});
        QVERIFY(seat && enters("Slow") && clickButton(*seat, "Play") && gameAt(*seat));
        pressKeys({Qt::Key_Down, Qt::Key_Up, Qt::Key_Right, Qt::Key_Right});
        QVERIFY(clickButton(*seat, "Continue"));
        QTRY_VERIFY(textIn(*seat).contains("the code"));
        const QString code = textIn(*seat).section("the code ", 1).left(6);
        QVERIFY(clickButton(*seat, "Next Player") && enters("<b>Quick</b>"));
        QTRY_VERIFY(textIn(*seat).contains("Round 1 of 1"));
        QVERIFY(!textIn(*seat).contains("Place"));
        QVERIFY(clickButton(*seat, "Play") && gameAt(*seat));
        pressKeys({Qt::Key_Right, Qt::Key_Right});
        QVERIFY(clickButton(*seat, "Continue") && clickButton(*seat, "Next Player") && enters("slow "));
        QVERIFY(enters("1", "Your code"));
        QTRY_VERIFY(textIn(*seat).contains("That is not the code."));
        QVERIFY(enters(code, "Your code"));
        QTRY_VERIFY(textIn(*seat).contains("Place 2"));
        QVERIFY(!textIn(*seat).contains("Points"));
        QTRY_COMPARE(rankingAt(*seat), QStringList({"<b>Quick</b> 2 move(s)", "Slow 4 move(s)"}));
        {
            QSqlDatabase progress = QSqlDatabase::addDatabase("QSQLITE", "progress");
            progress.setDatabaseName(rig.filePath("progress.sqlite"));
            QVERIFY(progress.open());
            QSqlQuery count("SELECT count(*) FROM attempts", progress);
            QVERIFY(count.next());
            QCOMPARE(count.value(0).toInt(), 1);
        }
        QSqlDatabase::removeDatabase("progress");
    }

    void aWinStaysOnShowAndPointsAreExplained()
    {
        Pack pack = partyPack();
        pack.levels.resize(2);
        pack.details.look.winMessage = "Take a sweet";
        const PlayerRig rig(pack);
        const SeatWindow* seat = startEventMode("42");
        QVERIFY(seat);
        const auto showsPicture = [](const QLabel* label) { return label->isVisible() && !label->pixmap().isNull(); };
        QTRY_COMPARE(std::ranges::count_if(seat->findChildren<QLabel*>(), showsPicture), 2);
        QVERIFY(enters("Ann"));
        QTRY_VERIFY(textIn(*seat).contains("Round 1 of 2"));
        pressKeys(Qt::Key_Return);
        QVERIFY(gameAt(*seat));
        pressKeys({Qt::Key_Right, Qt::Key_Right});
        QTRY_VERIFY(textIn(*seat).contains("Take a sweet") && gameAt(*seat)->game().isSolved());
        const auto countsIt = [](const QWidget* window) { return textIn(*window).contains("Solved: 1"); };
        QTRY_VERIFY(std::ranges::any_of(QApplication::topLevelWidgets(), countsIt));
        pressKeys(Qt::Key_Return);
        QTRY_VERIFY(textIn(*seat).contains("Points: 1000") && textIn(*seat).contains("when somebody beats you"));

        QVERIFY(clickButton(*seat, "Next Player") && enters("Ann") && clickButton(*seat, "Ask the Organiser"));
        answerWithName("42");
        QVERIFY(clickButton(*seat, "Allow as the Organiser…"));
        QTRY_VERIFY(textIn(*seat).contains("Points: 1000"));
    }

    void aMysteryIsWrappedAtTheDoorAndItsMessageFollowsTheWin()
    {
        Pack pack = packOf(1);
        std::get<SwapPuzzle>(pack.levels[0].puzzle).tiles = {2, 1};
        pack.levels[0].gift = {.isMystery = true, .message = "To Seville"};
        const PlayerRig rig(pack);
        const SeatWindow* seat = startEventMode({});
        QVERIFY(seat);
        const auto ribbonOf = [](const QImage& image) { return image.pixel(1, image.height() / 2); };
        const auto showsPaper = [&](const QLabel* label) {
            return label->isVisible() && !label->pixmap().isNull() &&
                   ribbonOf(label->pixmap().toImage()) == ribbonOf(coverOf(pack.levels[0], {200, 200}));
        };
        QTRY_VERIFY(std::ranges::any_of(seat->findChildren<QLabel*>(), showsPaper));
        QVERIFY(enters("Ann") && clickButton(*seat, "Play") && gameAt(*seat));
        QVERIFY(!textIn(*seat).contains("Seville"));
        pressKeys(Qt::SHIFT | Qt::Key_Right);
        QTRY_VERIFY(textIn(*seat).contains("To Seville"));
    }

    void aRoundWithMechanicsIsWonOnTheExit()
    {
        const PlayerRig rig(Pack{.levels = {{.title = "Tour", .puzzle = SokobanPuzzle{grandTour()}}}});
        const SeatWindow* seat = startEventMode({});
        QVERIFY(seat && enters("Skater") && clickButton(*seat, "Play") && gameAt(*seat));
        QVERIFY(textIn(*seat).contains("slides until"));
        typeText("ddddddd");
        QVERIFY(!gameAt(*seat)->game().isSolved());
        typeText("s");
        QTRY_COMPARE(rankingAt(*seat), QStringList("Skater 8 move(s)"));
    }

    void noKeyGivesAnAidANewClockOrAWayOut_data()
    {
        QTest::addColumn<int>("level");
        QTest::newRow("sokoban") << 0;
        QTest::newRow("swap") << 1;
    }

    void noKeyGivesAnAidANewClockOrAWayOut()
    {
        const QFETCH(int, level);
        const PlayerRig rig(packOf(level));
        const QPointer seat = startEventMode("42");
        QVERIFY(seat && enters("Guest") && clickButton(*seat, "Play") && gameAt(*seat));
        const quint32 seed = gameAt(*seat)->attempt().seed;
        for (const char* keys : {"N", "G", "H", "V", "P", "Ctrl+R", "Ctrl+V", "Ctrl+O", "Ctrl+Q", "Esc", "PgDown"}) {
            pressKeys(QKeySequence(keys));
            QCoreApplication::processEvents();
            QVERIFY2(QApplication::activeModalWidget() == seat, keys);
        }
        const Playthrough* game = gameAt(*seat);
        QVERIFY(game->tally().aids.empty() && game->tally().restarts == 0 && !game->isPaused());
        QCOMPARE(game->attempt().seed, seed);
        for (const char* code : {"41", "42"}) {
            QVERIFY(seat && seat->isVisible());
            activate(*seat);
            answerWithName(code);
            pressKeys(Qt::Key_F11);
        }
        QTRY_VERIFY(!seat);
    }

    void aSeatFeedsThePartyOfAnotherHost()
    {
        HostProcess host(packOf(0));
        QVERIFY(host.start());
        const auto control = host.connectAs("control");
        QTRY_VERIFY(control->state().isObject());
        control->next();
        QTRY_COMPARE(control->state()["phase"].toString(), "lobby");

        PlayerRig rig(partyPack());
        onDialog("QInputDialog", [&host](QWidget& dialog) {
            typeText(host.url().mid(7).chopped(1));
            answerWithName({});
            QTest::keyClick(&dialog, Qt::Key_Return);
        });
        rig.choose(Qt::Key_A);
        const auto* seat = windowThatComes<SeatWindow>();
        QVERIFY(seat && enters("Seated"));
        QTRY_COMPARE(control->state()["guestCount"].toInt(), 1);
        QJsonObject plan = control->last("controls")["plan"].toObject();
        plan["teams"] = QJsonArray{"Red"};
        control->say("plan", {{"plan", plan}});
        QTRY_VERIFY(qobject_cast<QComboBox*>(QApplication::focusWidget()));
        pressKeys(Qt::Key_Down);
        QVERIFY(clickButton(*seat, "Join"));
        QTRY_COMPARE(control->state()["teams"][0]["name"].toString(), "Red");
        control->next();
        QVERIFY(gameAt(*seat));
        pressKeys({Qt::Key_Right, Qt::Key_Right});
        QTRY_COMPARE(control->state()["totals"][0]["points"].toInt(), 1000);
    }
};

QTEST_MAIN(SeatTest)
#include "seat_test.moc"
