#include "core/base/limits.h"
#include "core/formats/formats.h"
#include "tests/core/party/party_rig.h"
#include "tests/support/outside_files.h"

#include <QDir>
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

QByteArray answerTo(const HostProcess& host, const QByteArray& request)
{
    QTcpSocket socket;
    socket.connectToHost("127.0.0.1", QUrl(host.url()).port());
    socket.write(request + " HTTP/1.1\r\nHost: party\r\n\r\n");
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
                 QStringList({"1,'=Quick,Red,2000,2,8.000,1000,2,1000,,", "2,王芳,蓝,750,1,7.000,750,2,0,,",
                              "3,Idle,Red,0,0,0.000,0,2,,,"}));
        guest.play({QJsonValue(QJsonArray{3000, "move", 2})}, 1);
        QTRY_COMPARE_WITH_TIMEOUT(guest.state()["rounds"][0]["result"]["moves"].toInt(), 2, patience);
    }
};

QTEST_GUILESS_MAIN(ServerTest)
#include "server_test.moc"
