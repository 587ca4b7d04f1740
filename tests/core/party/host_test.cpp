#include "core/pack/public_part.h"
#include "core/pack/shaping_edits.h"
#include "core/party/host/host.h"
#include "core/party/host/secrets.h"
#include "core/party/names.h"
#include "core/party/party_folder.h"
#include "core/party/party_playtest.h"
#include "tests/core/party/party_rig.h"
#include "tests/support/pictures.h"

#include <QDir>
#include <QRegularExpression>
#include <QSqlDatabase>
#include <QSqlQuery>
#include <QTest>

using namespace puzzlewright;
using namespace puzzlewright::party;
using namespace puzzlewright::test;
using namespace std::chrono_literals;

namespace {

/// Each shape of message that any test has heard, for party.test.js to hold against the pages' types.
QMap<QString, QByteArray> recorded;

class Line : public Client, public Peer {
public:
    explicit Line(Host& host)
        : m_host(host)
    {
    }

    void send(const QByteArray& message) override
    {
        static const QRegularExpression figures("[0-9]+|[0-9a-f]{16,}");
        transcript += message;
        hear(message);
        recorded.insert(QString(message).remove(figures), message);
    }
    void drop() override { isDropped = true; }
    void transmit(const QByteArray& message) override
    {
        m_host.receive(*this, message);
        m_host.flush();
    }
    [[nodiscard]] QJsonValue result(int round = 0) const { return state()["rounds"][round]["result"]; }
    [[nodiscard]] QJsonValue refusal() const { return last("refused")["why"]; }
    [[nodiscard]] QJsonArray hand() const { return last("hand")["pieces"].toArray(); }
    void place(const QJsonValue& piece) { say("place", {{"piece", piece}, {"slot", piece}}); }
    /// Whether the host has accepted it.
    bool command(const char* type, const QJsonObject& fields)
    {
        say(type, fields);
        return last("answer")["command"] == type && last("answer")["isAccepted"] == true;
    }
    /// As a hand does it.
    bool click(bool isSure = false) { return command("next", {{"step", state()["step"]}, {"isSure", isSure}}); }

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

    Line& arrive() { return connect("guest", tokenOf(m_guests++)); }

    Line& join(const QString& name, const QString& team = {})
    {
        Line& guest = arrive();
        guest.say("join", {{"name", name}, {"team", team}});
        return guest;
    }

    void setTeams(const QJsonArray& teams) const
    {
        QJsonObject plan = control->last("controls")["plan"].toObject();
        plan["teams"] = teams;
        control->say("plan", {{"plan", plan}});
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
    void cleanupTestCase()
    {
        const QDir samples(QCoreApplication::applicationDirPath() + "/../web");
        QFile file(samples.filePath("party_messages.json"));
        QVERIFY(samples.mkpath(".") && file.open(QIODevice::WriteOnly));
        file.write('[' + QByteArrayList(recorded.values()).join(",\n") + ']');
    }

    void aMysteryRoundHasNoGhostAndOneCount()
    {
        const Pack pack{.levels = {{.puzzle = JigsawPuzzle{{photoOf(busyImage({120, 80}))}, GridSize{3, 2}},
                                    .gift = {true},
                                    .otherCounts = {{12}}}}};
        const Plan plan = planFromJson(toJson(Plan{{{.aids = {Aid::Hint, Aid::Ghost}}}}), pack).value();
        QCOMPARE(plan.rounds[0].aids, Aids{Aid::Hint});
        const RoundFiles round = prepareRound(pack, plan.rounds[0], 0).value();
        const QJsonValue level = QJsonDocument::fromJson(round.files[round.address])["levels"][0];
        QVERIFY(level["mystery"] == true && level["cover"] != level["picture"] && level["choices"].isUndefined());
    }

    void aTogetherRoundOfAPublishedJigsawKeepsItsKeyAndCut()
    {
        const Picture cropped{.photo = photoOf(busyImage({300, 240})), .crop = {40, 30, 220, 180}};
        const JigsawPuzzle tray = withPhotoStudied(JigsawPuzzle{cropped, PieceCount{12}, {contourFamily()}}).value();
        JigsawPuzzle table = tray;
        table.mode = JigsawMode::Table;
        table.rotatesPieces = true;
        JigsawPuzzle real = tray;
        real.millimetresWide = 200;
        real.leastNeck = 3;
        for (const JigsawPuzzle& jigsaw : {tray, table, real}) {
            const Pack source{.levels = {{.puzzle = jigsaw}}};
            const Pack published = withoutHiddenPixels(source);
            const Level played = levelOf(published, {.pace = Pace::Together}, piecesFor(published.levels[0], 300));
            QCOMPARE(played.key(), source.levels[0].key());
            QCOMPARE(fingerprintOf(cutPlanOf(played.puzzle).cut().value()),
                     fingerprintOf(jigsaw.cutPlan().cut().value()));
            QCOMPARE(std::get<JigsawPuzzle>(played.puzzle).mode, JigsawMode::Tray);
        }
        QCOMPARE(piecesFor({.puzzle = tray}, 300), 360);
    }

    void aDoubleClickTakesOneStepAndCuttingShortNeedsAYes()
    {
        Room room({roundOf(0, "countdown"), roundOf(1, "together"), roundOf(0, "own", 0, 2)});
        Line& control = *room.control;
        Line& guest = room.join("Guest");
        const auto next = [&control] { return fromWire<from_host::ScreenState>(control.state()).value().next; };
        for (const auto& [action, phase] : {std::pair(Action::Open, "lobby"), {Action::Start, "playing"}}) {
            room.pass(1s);
            QVERIFY(next().action == action && next().isReady && !next().cutsShort);
            QVERIFY(control.click());
            room.pass(300ms);
            QVERIFY(!next().isReady && !control.click(true));
            QCOMPARE(room.phase(), phase);
        }
        room.pass(1s);
        QVERIFY(next().cutsShort && !control.click()); // Nobody plays yet.
        QVERIFY(!control.command("next", {{"step", next().step - 1}, {"isSure", true}}));
        QVERIFY(control.click(true));

        room.startRound();
        QVERIFY(next().action == Action::End && next().cutsShort && !control.click() && control.click(true));
        control.next();
        room.pass(1s);
        QVERIFY(next().cutsShort && guest.state()["rounds"][0]["mayStart"] == true);
        guest.say("start", {{"round", 2}, {"used", 0}});
        guest.win(room.puzzle(0));
        room.pass(1s);
        QVERIFY(!next().cutsShort && control.click());
        QVERIFY(next().action == Action::Podium && guest.state()["rounds"][0]["mayStart"] == false);
    }

    void aRefusedCommandIsAnsweredWithWhatHolds()
    {
        Room room({roundOf(0, "countdown")});
        Line& control = *room.control;
        room.join("A \"quoted\" \\ name");
        control.next();
        control.transcript.clear();
        QVERIFY(!control.command("rename", {{"guest", 0}, {"name", " "}, {"team", ""}}));
        QVERIFY(control.transcript.contains("roster") && control.transcript.contains("controls"));
        QCOMPARE(fromWire<from_host::Roster>(control.last("roster"))->guests[0].name, "A \"quoted\" \\ name");
        QVERIFY(!control.command("plan", {{"plan", QJsonObject{{"rounds", QJsonArray{roundOf(1, "own")}}}}}));
        QVERIFY(!control.command("pause", {{"isOn", true}}) && !control.command("redo", {{"round", 0}}));
        QVERIFY(control.command("door", {{"isOpen", false}}) && control.command("door", {{"approvesNames", true}}));
        const auto controls = fromWire<from_host::Controls>(control.last("controls")).value();
        QVERIFY(!controls.isDoorOpen && controls.approvesNames);
        QCOMPARE(fromWire<from_host::Levels>(control.last("levels"))->levels[1].paces.size(), 3);
    }

    void aPresenterMayStepAndNoMore()
    {
        Room room({roundOf(0, "countdown")});
        Line& presenter = room.connect("screen", presenterSecretOf(room.settings));
        QVERIFY(presenter.state()["mayStep"] == true && room.screen->state()["mayStep"] == false);
        QVERIFY(presenter.click());
        QCOMPARE(room.phase(), "lobby");
        presenter.say("export");
        QVERIFY(presenter.isDropped && !presenter.last("csv").isObject());
        QCOMPARE(room.connect("control", presenterSecretOf(room.settings)).refusal(), "secret");
    }

    void aTeamKeepsItsMembersAndEarlyGuestsChooseOne()
    {
        Room room({roundOf(0, "own")});
        Line& early = room.join("Early");
        room.setTeams({"Rde", "Blue"});
        QCOMPARE(early.state()["teams"], QJsonArray({"Rde", "Blue"}));
        early.say("team", {{"team", "Rde"}});
        early.say("team", {{"team", "Blue"}}); // Only the organiser changes it.
        const Line& late = room.join("Late", "Blue");
        room.setTeams({"Red", "Blue", "Green"});
        QVERIFY(early.state()["mayChooseTeam"] == false);
        room.setTeams({"Red", "Green"});
        QVERIFY(late.state()["mayChooseTeam"] == true);
        room.restart();
        QCOMPARE(room.ladder("teams"), QStringList("1 Red 0"));
        QCOMPARE(room.csv().mid(1).replaceInStrings("\"", ""),
                 QStringList({"1,Early,Red,0,0,0.000,", "1,Late,,0,0,0.000,"}));
    }

    void aPlaceComesBackByItsCodeAndNeverByItsName()
    {
        Room room({roundOf(0, "countdown")});
        Line& first = room.join("Ann");
        const QString code = first.state()["guest"]["code"].toString();
        const QJsonValue bobs = room.join("Bob").state()["guest"]["code"];
        room.startRound();
        first.play(listOf({right}));
        room.control->say("door", {{"isOpen", false}});
        Line& second = room.arrive();
        second.say("join", {{"name", "ann"}, {"team", ""}, {"asksIfTaken", true}});
        QCOMPARE(second.refusal(), "taken");
        second.say("claim", {{"name", "Anne"}, {"code", code}});
        QCOMPARE(second.refusal(), "unknown");
        second.say("claim", {{"name", "ann"}, {"code", bobs}});
        QCOMPARE(second.refusal(), "code");
        QVERIFY(!second.transcript.contains(code.toLatin1()) && first.refusal().isUndefined());
        second.say("claim", {{"name", "ann"}, {"code", code.left(3) + ' ' + code.mid(3)}});
        QCOMPARE(first.refusal(), "elsewhere");
        QCOMPARE(second.last("game")["heard"], 1);
        QVERIFY(!room.screen->transcript.contains(code.toLatin1()));

        for (int guess = 0; guess < Host::mostGuesses; ++guess) { // A new connection gives no new guesses.
            Line& guesser = room.arrive();
            guesser.say("claim", {{"name", "Bob"}, {"code", code}});
            QCOMPARE(guesser.refusal(), "code");
        }
        Line& lucky = room.arrive();
        lucky.say("claim", {{"name", "Bob"}, {"code", bobs}});
        QCOMPARE(lucky.refusal(), "guesses");
        room.restart();
        for (const int token : {0, 2}) {
            QCOMPARE(room.connect("guest", tokenOf(token)).state()["guest"]["name"], "Ann");
        }
    }

    void aPlaceComesBackByTheOrganisersApproval()
    {
        Room room({roundOf(0, "countdown")});
        room.host->disconnect(room.join("Ann"));
        Line& liar = room.arrive();
        Line& seat = room.connect("seat", tokenOf(50));
        for (Line* line : {&liar, &seat}) {
            line->say("claim", {{"name", "Ann"}, {"code", ""}});
        }
        room.pass(1s);
        const auto claims = fromWire<from_host::Controls>(room.control->last("controls")).value().claims;
        QVERIFY(claims.size() == 2 && !claims[0].isHere && seat.state()["guest"].isUndefined());
        QCOMPARE(seat.state()["claim"]["id"], claims[1].id);
        QVERIFY(room.control->command("settle", {{"claim", claims[0].id}, {"isGranted", false}}));
        QVERIFY(!room.control->command("settle", {{"claim", claims[0].id}, {"isGranted", true}}));
        QVERIFY(room.control->command("settle", {{"claim", claims[1].id}, {"isGranted", true}}));
        QVERIFY(liar.refusal() == "declined" && liar.state()["claim"].isUndefined() &&
                liar.state()["guest"].isUndefined());
        QCOMPARE(seat.state()["guest"]["name"], "Ann");
        QCOMPARE(room.control->last("controls")["claims"], QJsonArray());
    }

    void aRemovedGuestCountsForNothingAndCanBeBroughtBack()
    {
        Room room({roundOf(0, "countdown")});
        Line& guest = room.join("Guest");
        Line& other = room.join("Other");
        const auto set = [&room](const char* status) {
            room.control->say("status", {{"guests", QJsonArray{0}}, {"status", status}});
        };
        room.control->next();
        for (Line* line : {&guest, &other}) {
            line->say("ready", {{"step", line->state()["step"]}});
        }
        set("removed");
        QVERIFY(room.screen->state()["ready"] == 1 && room.screen->state()["online"] == 1);
        set("admitted");
        room.control->next();
        room.pass(5s);
        guest.play(listOf({right}));
        set("removed");
        guest.play(listOf({right}), 1);
        QCOMPARE(room.screen->state()["live"]["playing"], 1);
        set("admitted");
        QCOMPARE(guest.last("game")["heard"], 1);
        guest.play(listOf({right}), 1);
        QCOMPARE(guest.result()["solved"], 1);
    }

    void theRoundWaitsForAGuestWhoDroppedInTheCountdown()
    {
        Room room({roundOf(0, "countdown", 60)});
        Line& quick = room.join("Quick");
        Line& dropped = room.join("Dropped");
        room.host->disconnect(room.join("Gone home"));
        room.control->next();
        room.control->next();
        room.pass(1s);
        room.host->disconnect(dropped);
        room.pass(4s);
        quick.win(room.puzzle(0));
        room.pass(5s);
        QCOMPARE(room.screen->state()["live"]["awaited"], 1);
        Line& back = room.connect("guest", tokenOf(1));
        room.pass(1s);
        back.win(room.puzzle(0));
        QCOMPARE(room.ladder(), QStringList({"1 Quick 1000", "2 Dropped 750", "3 Gone home 0"}));
        QCOMPARE(room.phase(), "results");
    }

    void adjacentRoundsAreCountedAndRankedTogether()
    {
        Room room({roundOf(0, "countdown"), roundOf(0, "own"), roundOf(1, "own"), roundOf(2, "own")});
        Line& early = room.join("Early");
        Line& keen = room.join("Keen");
        room.startRound();
        early.win(room.puzzle(0));
        room.control->next();
        QVERIFY(early.state()["total"]["gained"] == 1000 && early.state()["total"]["formerPlace"].isUndefined());
        room.control->next();
        for (const int round : {1, 2}) {
            keen.say("start", {{"round", round}, {"used", 0}});
            keen.win(room.puzzle(round - 1));
        }
        room.control->next();
        const auto state = fromWire<from_host::ScreenState>(room.screen->state()).value();
        QCOMPARE(state.live->solvers, 2);
        QVERIFY(state.live->leaders.size() == 1 && state.live->leaders[0].points == 2000);
        QVERIFY(state.rounds[0].best->name == "Keen" && state.rounds[0].solvers == 1 && !state.rounds[2].best);
        QVERIFY(state.totals[0].guest == 1 && state.totals[0].gained == 2000 && state.totals[0].formerPlace == 2);
        QCOMPARE(room.screen->last("replay")["round"], 2);
    }

    void aPieceLeftLyingGoesToSomebodyWhoPlays()
    {
        Room room({roundOf(1, "together")});
        room.join("Pocket");
        room.join("Handbag");
        Line& player = room.join("Player");
        room.startRound();
        for (int seconds = 0; seconds < 25 && room.phase() == "playing"; ++seconds) {
            room.pass(1s);
            if (!player.hand().isEmpty()) {
                player.place(player.hand().first());
            }
        }
        QCOMPARE(player.result()["pieces"], 6);
    }

    void inACrowdAPieceIsAnsweredBeforeTheOthersAreTold()
    {
        Room room({roundOf(1, "together")});
        QList<Line*> crowd;
        std::generate_n(std::back_inserter(crowd), 30, [&room] { return &room.join("Guest"); });
        room.startRound();
        room.pass(Host::tickPeriod);
        for (Line* guest : std::as_const(crowd)) {
            const QJsonValue piece = guest->hand().first();
            guest->place(piece);
            QVERIFY(!guest->hand().contains(piece));
        }
        QCOMPARE(crowd.last()->last("hand")["filled"], QJsonArray());
        room.pass(Host::tickPeriod);
        QCOMPARE(crowd.last()->last("hand")["filled"].toArray().size(), 30);
        room.restart();
        QCOMPARE(room.screen->state()["live"]["filled"].toArray().size(), 30);
    }

    void namesThatLookAlikeAreOneName()
    {
        Room room({roundOf(0, "own")});
        room.join("Ann");
        int number = 1;
        for (const char* name : {"A\u200dnn", "Ann\ufe0f", "An\u034fn", "\uff21nn", "Ann \u200c"}) {
            QVERIFY2(room.join(name).state()["guest"]["name"].toString().endsWith(QString(" %1").arg(++number)), name);
        }
        room.join(QString(longestName, u'x'));
        const QString second = room.join(QString(longestName, u'x')).state()["guest"]["name"].toString();
        QCOMPARE(second, QString(longestName - 2, u'x') + " 2");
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
        const QString swaps = QString::number(winningEvents(room.puzzle(1), quick.last("game").toObject()).size());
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
                 QStringList({"place,name,team,points,solved,seconds,round 1: Swap,round 2: Map,too fast in rounds,"
                              "round 1 seconds,round 1 moves,round 2 seconds,round 2 moves",
                              "1,'=Quick,Red,1750,2,6.000,1000,750,,5.000," + swaps + ",1.000,4",
                              "2,<i>Slow</i>,Blue,1750,2,11.000,750,1000,,7.000," + swaps + ",4.000,2",
                              "3,Idle,Red,0,0,0.000,0,0,,,,,"}));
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
              "{'type':'join','name':7,'team':''}", "{'type':'ready','step':4294967296}", "{'type':'ready','step':0.5}",
              "{'type':'play','go':0,'from':0,'events':[[0,'fly']]}",
              "{'type':'hello','role':'guest','secret':'aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa1'}"}) {
            QTest::newRow(message) << QByteArray(message).replace('\'', '"');
        }
    }

    void aMalformedMessageEndsItsConnection()
    {
        const QFETCH(QByteArray, message);
        Room room({roundOf(0, "own")});
        Line& guest = room.join("Guest");
        guest.say("ping");
        QVERIFY(!guest.isDropped && guest.last("pong").isObject());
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
        QVERIFY(room.csv()[1].contains(",1000,1,") && room.csv()[2].contains(",750,,9.100,"));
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
        QCOMPARE(std::pair(stayer.hand().size(), leaver.hand().size()), (std::pair<qsizetype, qsizetype>(3, 3)));
        stayer.place(leaver.hand().first());
        leaver.place(leaver.hand().last());
        room.host->disconnect(leaver);
        for (int placed = 1; placed < 6; ++placed) {
            room.pass(1s);
            QCOMPARE(room.screen->state()["live"]["filled"].toArray().size(), placed);
            stayer.place(stayer.hand().first());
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
