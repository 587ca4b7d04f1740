#include "core/base/limits.h"
#include "core/formats/formats.h"
#include "core/party/party_folder.h"
#include "tests/core/party/party_rig.h"
#include "tests/support/outside_files.h"

#include <QDir>
#include <QJsonDocument>
#include <QLockFile>
#include <QSqlQuery>
#include <QTcpSocket>
#include <QTest>

#include <filesystem>

using namespace puzzlewright;
using namespace puzzlewright::test;

namespace {

constexpr int patience = 30'000;

template <typename Condition>
bool comes(Condition condition)
{
    return QTest::qWaitFor(condition, patience);
}

QByteArray answerTo(const HostProcess& host, const QByteArray& request, const QByteArray& body = {})
{
    QTcpSocket socket;
    socket.connectToHost("127.0.0.1", QUrl(host.url()).port());
    socket.write(request + " HTTP/1.1\r\nHost: party\r\nContent-Length: " + QByteArray::number(body.size()) +
                 "\r\n\r\n" + body);
    socket.waitForDisconnected(patience);
    return socket.readAll();
}

std::unique_ptr<SocketClient> joined(const HostProcess& host, int number)
{
    auto guest = std::make_unique<SocketClient>(host.url(), "guest", tokenOf(number));
    if (comes([&] { return guest->state().isObject(); })) {
        guest->say("join", {{"name", QString::number(number)}, {"team", ""}});
        std::ignore = comes([&] { return guest->state()["guest"].isObject(); });
    }
    return guest;
}

bool opensOwnPace(Client& control)
{
    std::ignore = comes([&] { return control.state().isObject(); });
    control.say("plan", {{"plan", QJsonObject{{"rounds", QJsonArray{roundOf(0, "own"), roundOf(1, "own")}}}}});
    control.next();
    return comes([&] { return control.state()["phase"] == "playing"; });
}

QByteArray bodyOf(const QByteArray& answer)
{
    return answer.mid(answer.indexOf("\r\n\r\n") + 4);
}

/// Hosts until one guest has won a round, and stops. Gives the party's folder.
party::PartyFolder playedParty(HostProcess& host)
{
    if (host.start() && opensOwnPace(*host.connectAs("control"))) {
        const auto guest = joined(host, 0);
        guest->say("start", {{"round", 0}, {"used", 0}});
        std::ignore = comes([&] { return guest->last("game").isObject(); });
        guest->win(partyPack().levels[0].puzzle);
        std::ignore = comes([&] { return guest->state()["total"]["solved"] == 1; });
    }
    host.kill();
    return party::partiesIn(host.dataPath()).value(0).folder;
}

/// Starts the host. Gives the first guest as "name points", and then the controls' notices.
QStringList afterStart(HostProcess& host, const QStringList& options = {})
{
    if (!host.start(options)) {
        return {host.process().readAllStandardError()};
    }
    const auto control = host.connectAs("control");
    std::ignore = comes([&] { return control->last("roster").isObject(); });
    const QJsonValue guest = control->last("roster")["guests"][0];
    host.kill();
    return QStringList(guest[0].toString() + ' ' + QString::number(guest[3].toInt())) +
           control->last("controls")["notices"].toVariant().toStringList();
}

/// Overwrites the first page of a table, or the file's own first one.
void spoil(const QString& path, const char* table)
{
    constexpr qint64 pageSize = 4096;
    qint64 page = 1;
    {
        const Database database(path); // Closing it moves the latest changes into the file.
        QSqlQuery row = database.run("SELECT rootpage FROM sqlite_master WHERE name = ?", {table});
        page = row.next() ? row.value(0).toInt() : page;
    }
    if (QFile file(path); file.open(QIODevice::ReadWrite) && file.seek((page - 1) * pageSize)) {
        file.write(QByteArray(pageSize, 'x'));
    }
}

} // namespace

class ServerTest : public QObject {
    Q_OBJECT

private slots:
    void writesThePackForBrowsers()
    {
        const QDir samples(QCoreApplication::applicationDirPath() + "/../web");
        QVERIFY(samples.mkpath(".") && writePack(*formatNamed("pack"), partyPack(), samples.filePath("party.pwpack")));
    }

    void onlyThePartysOwnResourcesAreServed()
    {
        HostProcess host(partyPack());
        QVERIFY(host.start());
        for (const char* request : {"GET /", "GET /?from=chat", "GET /screen", "GET /control", "HEAD /"}) {
            const QByteArray answer = answerTo(host, request);
            QVERIFY2(answer.startsWith("HTTP/1.1 200") && !answer.contains(host.secret("control").toLatin1()), request);
        }
        for (const char* request : {"GET /party.sqlite", "GET /levels.pwpack", "GET /../party.pwpack", "GET /socket"}) {
            QVERIFY2(answerTo(host, request).startsWith("HTTP/1.1 404"), request);
        }
        QVERIFY(answerTo(host, "POST /").startsWith("HTTP/1.1 405"));
        QCOMPARE(answerTo(host, "GET /" + QByteArray(100'000, 'x')), "");
    }

    void aGuestWithNoSocketSpeaksByPlainRequests()
    {
        HostProcess host(partyPack());
        QVERIFY(host.start());
        QVERIFY(answerTo(host, "GET /").contains("connect-src 'self' ws" + host.url().mid(4).chopped(1).toLatin1()));
        const auto json = [](QByteArray text) { return text.replace('\'', '"'); };
        const QByteArray entry = json("{'type':'hello','role':'guest','secret':'" + tokenOf(0).toLatin1() +
                                      "'}\n{'type':'join','name':'Ann','team':''}");
        const QByteArray flood = json("{'type':'ping'}\n").repeated(1000).trimmed();
        for (const QByteArray& fault : {"{"_qba, json("{'type':'export'}"), flood}) {
            const QByteArray line = " /line/" + bodyOf(answerTo(host, "POST /line"));
            QVERIFY(answerTo(host, "POST" + line, entry).startsWith("HTTP/1.1 200"));
            const QByteArray news = bodyOf(answerTo(host, "GET" + line));
            QCOMPARE(QJsonDocument::fromJson(news.split('\n').first())["guest"]["name"], "Ann");
            QVERIFY(answerTo(host, "POST" + line, fault).startsWith("HTTP/1.1 404"));
            QVERIFY(answerTo(host, "GET" + line).startsWith("HTTP/1.1 404"));
        }
        QVERIFY(answerTo(host, "GET /line/guessed").startsWith("HTTP/1.1 404"));
    }

    void aDamagedPartyIsNamedAndWhatReadsIsRescued()
    {
        HostProcess host(partyPack());
        const party::PartyFolder folder = playedParty(host);
        const QString path = folder.recordPath();
        const QString name = QDir(folder.path).dirName();
        spoil(path, "placements");
        QVERIFY(QFile::copy(path, path + ".copy"));
        for (const auto& [table, guest] :
             {std::pair("events", "0 1000"), {"guests", "? 1 1000"}, {"party", "0 0"}, {"cut short", "0 1000"}}) {
            QVERIFY(QFile::remove(path) && QFile::copy(path + ".copy", path));
            QFile::remove(path + "-wal");
            if (QByteArray(table) == "cut short") {
                QVERIFY(QFile::resize(path, QFile(path).size() - 4096));
            } else {
                spoil(path, table);
            }
            const QStringList told = afterStart(host);
            QCOMPARE(told[0], guest);
            QVERIFY2(told.value(1).contains("was damaged") && told.value(1).contains(name), table);
            QVERIFY(host.process().readAllStandardError().contains("was damaged"));
        }
        QCOMPARE(afterStart(host), QStringList("0 1000"));
        QCOMPARE(QDir(folder.path).entryList({"damaged*.sqlite"}).size(), 4);

        spoil(path, "all");
        QLockFile lock(folder.lockPath()); // While it cannot be looked into, as on a full disk, no other begins.
        QVERIFY(lock.tryLock() && !host.start());
        host.kill();
        lock.unlock();
        const QStringList told = afterStart(host);
        QVERIFY(told[0] == " 0" && told.value(1).contains(name + " cannot be read"));
        QVERIFY(party::partiesIn(host.dataPath()).value(1).isDamaged);
    }

    void aPartyOutlastsADraftAndAClockThatIsSetBack()
    {
        Pack pack = partyPack();
        pack.levels.prepend({.puzzle = SokobanPuzzle()});
        HostProcess host(pack);
        QVERIFY(host.start());
        host.kill();
        // That party was begun while the clock was years ahead.
        const party::PartyFolder ahead = party::partiesIn(host.dataPath()).value(0).folder;
        QVERIFY(Database(ahead.recordPath()).change("UPDATE party SET begun = 4102444800000"));
        QVERIFY(QDir().rename(ahead.path, host.dataPath() + "/2100-01-01-000000-000"));
        QVERIFY(host.start({"--new"}));
        joined(host, 7);
        host.kill();
        QCOMPARE(afterStart(host), QStringList("7 0"));

        host.setPack(partyPack());
        QStringList told = afterStart(host);
        QVERIFY(told[0] == "7 0" && told.value(1).contains("drafts"));
        pack.levels.removeLast();
        host.setPack(pack);
        told = afterStart(host);
        QVERIFY(told[0] == " 0" && told.value(1).contains("--reopen 2100-01-01-000000-001"));
    }

    void aHostThatCannotStoreSaysSoAndFails()
    {
        HostProcess host(partyPack());
        QVERIFY(host.start());
        QVERIFY(
            Database(party::partiesIn(host.dataPath()).value(0).folder.recordPath())
                .change("CREATE TRIGGER full BEFORE INSERT ON guests BEGIN SELECT raise(FAIL, 'disk is full'); END"));
        SocketClient guest(host.url(), "guest", tokenOf(0));
        QVERIFY(comes([&] { return guest.state().isObject(); }));
        guest.say("join", {{"name", "Ann"}, {"team", ""}});
        QByteArray printed;
        QVERIFY(comes([&] { return (printed += host.process().readAllStandardError()).contains("disk is full"); }));
#ifndef Q_OS_WIN
        host.process().terminate();
        QVERIFY(host.process().waitForFinished() && host.process().exitStatus() == QProcess::NormalExit);
        QVERIFY(host.process().exitCode() != 0);
#endif
    }

    void badConnectionsAreDroppedAndOthersGoOn()
    {
        HostProcess host(partyPack());
        QVERIFY(host.start());
        const auto good = joined(host, 0);
        SocketClient mute(host.url(), {}, {});
        QTcpSocket stalled;
        stalled.connectToHost("127.0.0.1", QUrl(host.url()).port());
        stalled.write("GET / HT");
        const QList<std::function<void(SocketClient&)>> faults{
            [](SocketClient& guest) { guest.socket().sendTextMessage("{"); },
            [](SocketClient& guest) { guest.socket().sendBinaryMessage("{\"type\":\"ping\"}"); },
            [](SocketClient& guest) { guest.say("ping", {{"pad", QString(limits::messageBytes, u'x')}}); },
            [](SocketClient& guest) {
                for (int sent = 0; sent < 40 * limits::messagesPerSecond; ++sent) {
                    guest.say("ping");
                }
            }};
        for (const auto& commit : faults) {
            const auto bad = joined(host, 1);
            QVERIFY(!bad->isDropped());
            commit(*bad);
            QVERIFY(comes([&] { return bad->isDropped(); }));
        }
        QVERIFY(comes([&] { return mute.isDropped() && stalled.state() == QAbstractSocket::UnconnectedState; }));
        good->say("ping");
        QVERIFY(comes([&] { return good->last("pong").isObject(); }));
    }

    void aKilledHostGoesOnAtTheSameAddress()
    {
        const Pack pack = partyPack();
        HostProcess host(pack);
        QVERIFY(host.start());
        QVERIFY(opensOwnPace(*host.connectAs("control")));
        const QStringList links{host.url(), host.secret("control")};
        for (int number = 0; number < 3; ++number) {
            const auto guest = joined(host, number);
            guest->say("start", {{"round", 1}, {"used", 0}});
            QVERIFY(comes([&] { return guest->last("game").isObject(); }));
            guest->win(pack.levels[1].puzzle);
            QVERIFY(comes([&] { return guest->state()["total"]["solved"] == 1; }));
            host.kill();
            QVERIFY(host.start());
        }
        QCOMPARE(QStringList({host.url(), host.secret("control")}), links);
        const auto screen = host.connectAs("screen");
        QVERIFY(comes([&] { return screen->state()["live"]["solvers"] == 3; }));
    }

    void anotherPartyIsBegunAndAnEarlierOneReopened()
    {
        HostProcess host(partyPack());
        QVERIFY(host.start());
        const QString secret = host.secret("control");
        const QString name = QDir(host.dataPath()).entryList(QDir::Dirs | QDir::NoDotAndDotDot).value(0);
#ifdef Q_OS_WIN
        host.kill(); // Only a console can interrupt it there.
#else
        host.process().terminate();
        QVERIFY(host.process().waitForFinished() && host.process().exitStatus() == QProcess::NormalExit);
        QCOMPARE(host.process().exitCode(), 0);
#endif
        QVERIFY(host.start({"--new"}) && host.secret("control") != secret);
        host.kill();
        QVERIFY(host.start({"--reopen", name}) && host.secret("control") == secret);
        host.kill();
        QVERIFY(!host.start({"--reopen", "none"}));
        QVERIFY(host.process().readAllStandardError().contains("There is no party here."));
    }

    void theSecondReleasesPartyGoesOnWhereItWas()
    {
        const QString released = projectFile("tests/releases/2/party");
        HostProcess host(readPack(released + "/levels.pwpack")->pack);
        std::filesystem::create_directories(QDir(host.dataPath()).filesystemPath());
        std::filesystem::copy(QDir(released).filesystemPath(), QDir(host.dataPath() + "/old").filesystemPath());
        QVERIFY(host.start()); // It finds the party by its puzzles.
        const auto control = host.connectAs("control");
        SocketClient guest(host.url(), "guest", tokenOf(1));
        QTRY_VERIFY_WITH_TIMEOUT(control->last("roster").isObject() && guest.last("game").isObject(), patience);
        QCOMPARE(control->last("roster")["guests"][3][2], "removed");
        QCOMPARE(control->last("roster")["guests"][4][2], "waiting");
        QCOMPARE(guest.last("game")["attempt"]["events"][0], QJsonArray({2000, "move", 2}));
        control->say("export");
        QTRY_VERIFY_WITH_TIMEOUT(control->last("csv").isObject(), patience);
        const QString csv =
            QByteArray::fromBase64(control->last("csv")["base64"].toString().toLatin1()).replace('"', "");
        QCOMPARE(csv.split("\r\n").mid(1, 3),
                 QStringList({"1,'=Quick,Red,2000,2,8.000,1000,2,1000,,,5.000,5,3.000,4,,",
                              "2,王芳,蓝,750,1,7.000,750,2,0,,,7.000,5,,,,", "3,Idle,Red,0,0,0.000,0,2,,,,,,,,,"}));
        guest.play({QJsonValue(QJsonArray{3000, "move", 2})}, 1);
        QTRY_COMPARE_WITH_TIMEOUT(guest.state()["rounds"][0]["result"]["moves"].toInt(), 2, patience);
    }
};

QTEST_GUILESS_MAIN(ServerTest)
#include "server_test.moc"
