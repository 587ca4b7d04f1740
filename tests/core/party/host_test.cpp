#include "core/pack/public_part.h"
#include "core/pack/shaping_edits.h"
#include "core/party/host/host.h"
#include "core/party/names.h"
#include "core/party/party_folder.h"
#include "core/party/party_playtest.h"
#include "tests/core/party/party_rig.h"
#include "tests/support/pictures.h"

#include <QSqlDatabase>
#include <QSqlQuery>
#include <QTest>

using namespace puzzlewright;
using namespace puzzlewright::party;
using namespace puzzlewright::test;
using namespace std::chrono_literals;

namespace {

class Line : public Client, public Peer {
public:
    explicit Line(Host& host)
        : m_host(host)
    {
    }

    void send(const QByteArray& message) override
    {
        transcript += message;
        hear(message);
    }
    void drop() override { isDropped = true; }
    void transmit(const QByteArray& message) override
    {
        m_host.receive(*this, message);
        m_host.flush();
    }
    [[nodiscard]] QJsonValue result(int round = 0) const { return state()["rounds"][round]["result"]; }

    QByteArray transcript;
    bool isDropped = false;

private:
    Host& m_host;
};

/// A host with a clock that the test turns.
class Room {
public:
    explicit Room(const QJsonArray& rounds, const QJsonArray& teams = {}, Venue venue = Venue::Phones)
        : m_folder(makeParty(m_parent.path(), pack, venue).value())
    {
        restart();
        control->say("plan", {{"plan", QJsonObject{{"rounds", rounds}, {"teams", teams}, {"openMinutes", 10}}}});
    }

    /// As after a kill: nothing is flushed, and every connection is gone.
    void restart()
    {
        host.reset();
        const PartyStore store = PartyStore::open(m_folder.recordPath()).value();
        settings = store.summary()->settings;
        host = Host::resume(pack, store,
                            {[this] { return m_now; }, [](const auto& work, const auto& done) { done(work()); }})
                   .value();
        control = &connect("control", settings.controlSecret);
        screen = &connect("screen", settings.screenSecret);
    }

    Line& connect(const char* role, const QString& secret)
    {
        host->connect(m_lines.emplace_back(std::make_shared<Line>(*host)));
        m_lines.last()->say("hello", {{"role", role}, {"secret", secret}});
        return *m_lines.last();
    }

    Line& join(const QString& name, const QString& team = {})
    {
        Line& guest = connect("guest", tokenOf(m_guests++));
        guest.say("join", {{"name", name}, {"team", team}});
        return guest;
    }

    void pass(Time time)
    {
        for (const Time end = m_now + time; m_now < end;) {
            m_now += std::min(end - m_now, time > 10s ? Time(5s) : Host::tickPeriod);
            host->tick();
        }
    }

    /// Through the lobby and the countdown.
    void startRound()
    {
        control->next();
        control->next();
        pass(Party::countdown);
    }

    [[nodiscard]] const Puzzle& puzzle(int level) const { return pack.levels[level].puzzle; }
    [[nodiscard]] QString recordPath() const { return m_folder.recordPath(); }
    [[nodiscard]] playtest::Playtest playtest() const { return playtestOf(m_folder).value(); }
    [[nodiscard]] QString phase() const { return screen->state()["phase"].toString(); }

    /// As "place name points".
    [[nodiscard]] QStringList ladder(const char* key = "totals")
    {
        pass(Host::tickPeriod);
        QStringList rows;
        for (const auto& row : screen->state()[key].toArray()) {
            rows << QString("%1 %2 %3")
                        .arg(row[u"place"].toInt())
                        .arg(row[u"name"].toString())
                        .arg(row[u"points"].toInt());
        }
        return rows;
    }

    [[nodiscard]] QStringList csv() const
    {
        control->say("export");
        const QByteArray bytes = QByteArray::fromBase64(control->last("csv")["base64"].toString().toLatin1());
        return QString::fromUtf8(bytes.mid(3)).trimmed().split("\r\n");
    }

    const Pack pack = partyPack();
    PartySettings settings;
    std::unique_ptr<Host> host;
    Line* control = nullptr;
    Line* screen = nullptr;

private:
    QTemporaryDir m_parent;
    PartyFolder m_folder;
    Time m_now{};
    int m_guests = 0;
    QList<std::shared_ptr<Line>> m_lines;
};

const QJsonArray right = moveEvent({2});
const QJsonArray down = moveEvent({3});
const QJsonArray up = moveEvent({1});

QJsonArray listOf(const QList<QJsonArray>& events)
{
    QJsonArray list;
    std::ranges::copy(events, std::back_inserter(list));
    return list;
}

} // namespace

class HostTest : public QObject {
    Q_OBJECT

private slots:
    void aTogetherRoundOfAPublishedJigsawKeepsItsKeyAndCut()
    {
        const Picture cropped{.photo = photoOf(busyImage({300, 240})), .crop = {40, 30, 220, 180}};
        const Pack source{
            .levels = {{.puzzle = withPhotoStudied(JigsawPuzzle{cropped, PieceCount{12}, {contourFamily()}}).value()}}};
        const Level played = levelOf(withoutHiddenPixels(source), {.pace = Pace::Together}, 4);
        QCOMPARE(played.key(), source.levels[0].key());
        QCOMPARE(fingerprintOf(cutPlanOf(played.puzzle).cut().value()),
                 fingerprintOf(cutPlanOf(source.levels[0].puzzle).cut().value()));
    }

    void aPlaytestKeepsFeedbackAndRanksNobody()
    {
        const QJsonObject feedback{{"round", 0}, {"rating", 4}, {"comment", "<b>Neat</b>"}};
        Room room({roundOf(0, "countdown"), roundOf(1, "own")}, {}, Venue::Playtest);
        auto& tester = room.join("Ann");
        tester.say("feedback", feedback); // Of a level that is not open.
        room.control->next();
        QCOMPARE(room.playtest().reviews.size(), 0);
        tester.say("start", {{"round", 0}, {"used", 0}});
        tester.play({QJsonValue(moveEvent({2}))});
        QVERIFY(room.playtest().trials.value(0).isGoingOn);
        tester.play({QJsonValue(moveEvent({2}))}, 1);
        tester.say("feedback", feedback);
        QCOMPARE(tester.state()["rounds"][0]["feedback"]["rating"], 4);
        QVERIFY(tester.state()["total"].isUndefined() && tester.state()["rounds"][0]["result"]["place"].isUndefined());
        QCOMPARE(room.ladder(), QStringList());
        room.restart();
        const playtest::Playtest played = room.playtest();
        QVERIFY(!played.trials[0].isGoingOn && played.boards.contains(played.trials[0].attempt.puzzle));
        QCOMPARE(played.reviews.value(0).tester, played.trials[0].tester);
        QCOMPARE(played.reviews.value(0).feedback.comment, "<b>Neat</b>");

        Room contest({roundOf(0, "own")});
        contest.control->next();
        contest.join("Bob").say("feedback", feedback);
        QCOMPARE(contest.playtest().reviews.size(), 0);
    }

    void anEveningIsRankedByTheHostsClockAndExported()
    {
        Room room({roundOf(1, "countdown"), roundOf(0, "countdown")}, {"Red", "Blue"});
        Line& quick = room.join("=Quick", "Red");
        Line& slow = room.join("<i>Slow</i>", "Blue");
        Line& idle = room.join("Idle", "Red");
        room.startRound();
        QCOMPARE(quick.last("game")["attempt"], slow.last("game")["attempt"]);
        room.pass(5s);
        quick.win(room.puzzle(1));
        room.pass(2s);
        slow.win(room.puzzle(1)); // Its events, too, claim to have taken no time.
        QCOMPARE(slow.result()["time"].toInt(), 7000);
        QCOMPARE(room.phase(), "playing");
        idle.say("giveUp", {{"go", idle.last("game")["go"]}});
        QCOMPARE(room.ladder(), QStringList({"1 =Quick 1000", "2 <i>Slow</i> 750", "3 Idle 0"}));
        QCOMPARE(room.phase(), "results");
        QCOMPARE(room.screen->last("replay")["go"], quick.last("game")["go"]);
        QCOMPARE(slow.state()["total"]["place"].toInt(), 2);

        room.startRound();
        room.pass(1s);
        quick.play(listOf({down, up, right, right}));
        room.pass(3s);
        slow.win(room.puzzle(0));
        room.control->next();
        room.control->next();
        QCOMPARE(idle.state()["message"].toString(), "Cake is served");
        QCOMPARE(room.ladder("teams"), QStringList({"1 Blue 1750", "2 Red 875"}));
        QCOMPARE(room.csv().replaceInStrings("\"", ""),
                 QStringList({"place,name,team,points,solved,seconds,round 1: Swap,round 2: Map,too fast in rounds",
                              "1,'=Quick,Red,1750,2,6.000,1000,750,", "2,<i>Slow</i>,Blue,1750,2,11.000,750,1000,",
                              "3,Idle,Red,0,0,0.000,0,0,"}));
    }

    void guestsHearNothingPrivateAndNoRoundBeforeItsLobby()
    {
        Room room({roundOf(0, "countdown"), roundOf(1, "countdown")});
        Line& guest = room.join("Guest");
        const Line& stranger = room.connect("guest", tokenOf(99));
        const Line& other = room.join("Other");
        QVERIFY(!guest.transcript.contains("Map"));
        room.control->next();
        const QByteArray file = room.host->file(guest.state()["rounds"][0]["file"].toString());
        QVERIFY(file.contains("sokoban") && !guest.last("game").isObject());
        room.control->next();
        room.pass(5s);
        guest.win(room.puzzle(0));
        room.control->next();
        QVERIFY(!stranger.transcript.contains("Map"));
        const Files pages = preparePages(room.pack).value();
        for (const QByteArray& heard : {file, guest.transcript, other.transcript, room.screen->transcript}) {
            for (const QByteArray& secret :
                 {"PRIVATE"_qba, "\"RR\""_qba, "Swap"_qba, "Cake"_qba, room.settings.controlSecret}) {
                QVERIFY2(!heard.contains(secret), secret);
            }
            QVERIFY(!heard.contains(tokenOf(0).toLatin1()));
        }
        for (const QByteArray& page : pages) {
            QVERIFY(!page.contains("PRIVATE") && !page.contains("Cake") && !page.contains("\"Map\""));
        }
    }

    void nobodyActsAsAnother()
    {
        Room room({roundOf(0, "countdown")});
        Line& honest = room.join("Honest");
        Line& meddler = room.join("honest");
        QCOMPARE(meddler.state()["guest"]["name"].toString(), "honest 2");
        room.startRound();
        const QJsonValue go = honest.last("game")["go"];
        meddler.say("play", {{"go", go}, {"from", 0}, {"events", listOf({right, right})}});
        meddler.say("giveUp", {{"go", go}});
        QCOMPARE(honest.state()["go"]["id"], go);
        QVERIFY(!honest.last("ack").isObject());

        for (Line* line : {&meddler, &room.connect("screen", room.settings.screenSecret),
                           &room.connect("control", room.settings.screenSecret), &room.connect("control", "")}) {
            line->say("next", {{"step", honest.state()["step"]}});
            QVERIFY(line->isDropped && !line->last("roster").isObject());
        }
        QCOMPARE(room.phase(), "playing");
    }

    void aMalformedMessageEndsItsConnection_data()
    {
        QTest::addColumn<QByteArray>("message");
        for (const char* message :
             {"", "[]", "{'type':'win'}", "{'type':'start','round':-1,'used':0}", "{'type':'giveUp','go':1e40}",
              "{'type':'join','name':7,'team':''}", "{'type':'play','go':0,'from':0,'events':[[0,'fly']]}",
              "{'type':'hello','role':'guest','secret':'aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa1'}"}) {
            QTest::newRow(message) << QByteArray(message).replace('\'', '"');
        }
    }

    void aMalformedMessageEndsItsConnection()
    {
        const QFETCH(QByteArray, message);
        Room room({roundOf(0, "own")});
        Line& guest = room.join("Guest");
        QVERIFY(!guest.isDropped);
        guest.transmit(message);
        QVERIFY(guest.isDropped);
    }

    void onlyWhatReplaysCountsAndAnInhumanPaceIsFlagged()
    {
        Room room({roundOf(2, "countdown")});
        Line& script = room.join("Script");
        Line& person = room.join("Person");
        room.startRound();
        script.win(room.puzzle(2));
        person.play(listOf({{0, "pause"}, moveEvent({0, 0}), moveEvent({0, 0}), moveEvent({70, 70})}));
        room.pass(9s);
        QCOMPARE(person.last("ack")["heard"].toInt(), 4);
        QCOMPARE(room.ladder(), QStringList({"1 Script 1000", "2 Person 66"}));
        const QJsonArray rest = listOf({moveEvent({1, 1}), moveEvent({2, 2}), moveEvent({3, 3}), moveEvent({4, 4})});
        person.play(rest, 4);
        person.play(rest, 4); // Sent again after a break.
        person.play(listOf({moveEvent({5, 5})}), 9);
        QCOMPARE(person.last("ack")["heard"].toInt(), 8);
        person.play(listOf({moveEvent({5, 5})}), 8);
        QCOMPARE(person.result()["time"].toInt(), 9100);
        QVERIFY(room.csv()[1].endsWith(",1000,1") && room.csv()[2].endsWith(",750,"));
    }

    void aGuestReturnsToTheSameGameAlsoAfterAKill()
    {
        Room room({roundOf(0, "countdown", 60)});
        Line& winner = room.join("Winner");
        Line& first = room.join("Sleeper");
        room.startRound();
        room.pass(2s);
        winner.win(room.puzzle(0));
        first.play(listOf({right}));
        const Line& second = room.connect("guest", tokenOf(1));
        QCOMPARE(first.last("refused")["why"].toString(), "elsewhere");
        QCOMPARE(second.last("game")["attempt"]["events"].toArray(), listOf({{2000, "move", 2}}));

        room.restart();
        Line& third = room.connect("guest", tokenOf(1));
        QCOMPARE(third.last("game"), second.last("game"));
        third.play(listOf({right}), 1);
        QCOMPARE(room.ladder(), QStringList({"1 Winner 1000", "2 Sleeper 750"}));
        room.restart();
        QCOMPARE(room.phase(), "results");
        QCOMPARE(room.screen->last("replay")["attempt"]["events"].toArray().size(), 2);
    }

    void nothingIsAcknowledgedThatIsNotStored()
    {
        Room room({roundOf(0, "countdown")});
        Line& guest = room.join("Guest");
        room.startRound();
        {
            QSqlDatabase other = QSqlDatabase::addDatabase("QSQLITE", "other");
            other.setDatabaseName(room.recordPath());
            QVERIFY(other.open());
            QSqlQuery query(other);
            QVERIFY(query.exec("CREATE TRIGGER full BEFORE INSERT ON events BEGIN SELECT raise(FAIL, 'full'); END"));
            guest.win(room.puzzle(0));
            room.pass(2s);
            QVERIFY(guest.result().isUndefined() && !guest.last("ack").isObject());
            QVERIFY(room.control->last("controls")["diskTrouble"].toString().contains("full"));
            QVERIFY(query.exec("DROP TRIGGER full"));
        }
        QSqlDatabase::removeDatabase("other");
        room.pass(1s);
        QCOMPARE(guest.result()["solved"].toInt(), 1);
    }

    void aPauseStopsTheClockAndALimitEndsTheRound()
    {
        Room room({roundOf(0, "countdown", 30)});
        Line& guest = room.join("Guest");
        room.join("Idle");
        room.startRound();
        room.pass(3s);
        room.control->say("pause", {{"isOn", true}});
        guest.win(room.puzzle(0));
        room.pass(100s);
        QVERIFY(guest.result().isUndefined());
        room.control->say("pause", {{"isOn", false}});
        guest.win(room.puzzle(0));
        QCOMPARE(guest.result()["time"].toInt(), 3000);
        room.pass(27s);
        QCOMPARE(room.phase(), "playing");
        room.pass(1s);
        QCOMPARE(room.phase(), "results");

        room.control->say("redo", {{"round", 0}});
        QCOMPARE(room.phase(), "lobby");
        QCOMPARE(room.ladder(), QStringList({"1 Guest 0", "1 Idle 0"}));
    }

    void atOnesOwnPaceTheBestOfTheAllowedAttemptsCounts()
    {
        Room room({roundOf(0, "own", 20, 3), roundOf(1, "own")});
        Line& guest = room.join("Guest");
        room.control->next();
        QCOMPARE(guest.state()["rounds"].toArray().size(), 2);
        const auto start = [&guest](int used) {
            guest.say("start", {{"round", 0}, {"used", used}});
            return guest.state()["go"].isObject();
        };
        room.pass(60s);
        QVERIFY(start(0) && start(0)); // A second tap takes no attempt.
        room.pass(21s);
        QVERIFY(guest.state()["go"].isUndefined() && start(1));
        room.pass(4s);
        guest.win(room.puzzle(0));
        QVERIFY(start(2));
        guest.play(listOf({down, up, right, right}));
        QVERIFY(!start(3));
        QCOMPARE(std::pair(guest.result()["moves"].toInt(), guest.result()["time"].toInt()), std::pair(2, 4000));
        room.pass(9min);
        QCOMPARE(room.phase(), "results");
    }

    void theDoorAndTheListAreTheOrganisers()
    {
        Room room({roundOf(0, "countdown")});
        room.control->say("door", {{"isOpen", true}, {"approvesNames", true}});
        const Line& rude = room.join("Rude");
        QCOMPARE(room.join(" \u200b ").last("refused")["why"].toString(), "name");
        room.startRound();
        QVERIFY(!room.screen->transcript.contains("Rude") && !rude.last("game").isObject());
        room.control->say("rename", {{"guest", 0}, {"name", "Polite"}, {"team", ""}});
        room.control->say("status", {{"guests", QJsonArray{0}}, {"status", "admitted"}});
        QCOMPARE(room.ladder(), QStringList("1 Polite 0"));
        QVERIFY(rude.state()["go"].isObject());

        room.control->say("door", {{"isOpen", false}, {"approvesNames", false}});
        QCOMPARE(room.join("Late").last("refused")["why"].toString(), "closed");
        room.control->say("status", {{"guests", QJsonArray{0, 7}}, {"status", "removed"}});
        QVERIFY(room.ladder().isEmpty() && rude.state()["go"].isUndefined());
        QCOMPARE(room.csv().size(), 1);
    }

    void theRoomBuildsOnePictureAndALeaversPiecesGoToOthers()
    {
        Room room({roundOf(1, "together")});
        Line& stayer = room.join("Stayer");
        Line& leaver = room.join("Leaver");
        room.startRound();
        room.pass(1s);
        const auto handOf = [](const Line& guest) { return guest.last("hand")["pieces"].toArray(); };
        const auto place = [](Line& guest, const QJsonValue& piece) {
            guest.say("place", {{"piece", piece}, {"slot", piece}});
        };
        QCOMPARE(std::pair(handOf(stayer).size(), handOf(leaver).size()), (std::pair<qsizetype, qsizetype>(3, 3)));
        place(stayer, handOf(leaver).first());
        place(leaver, handOf(leaver).last());
        room.host->disconnect(leaver);
        for (int placed = 1; placed < 6; ++placed) {
            room.pass(1s);
            QCOMPARE(room.screen->state()["live"]["filled"].toArray().size(), placed);
            place(stayer, handOf(stayer).first());
        }
        QCOMPARE(room.phase(), "results");
        QCOMPARE(stayer.state()["builtIn"].toInt(), 6000);
        QCOMPARE(stayer.result()["pieces"].toInt(), 5);
    }

    void namesAreTrimmedToWhatShows()
    {
        QCOMPARE(cleanName("  王\u202e \n 芳 "), "王 芳");
        QCOMPARE(cleanName(QString(100, u'x')).size(), longestName);
        QCOMPARE(cleanName("\u3164\u200d"), "");
    }
};

QTEST_GUILESS_MAIN(HostTest)
#include "host_test.moc"
