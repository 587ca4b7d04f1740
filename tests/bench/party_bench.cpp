// Loads the command `host` with guests on loopback, and kills it under them. See docs/performance.md.

#include "core/base/random.h"
#include "tests/bench/figures.h"
#include "tests/core/party/party_rig.h"
#include "tests/support/boards.h"
#include "tests/support/pictures.h"

#include <QCoreApplication>
#include <QEventLoop>
#include <QFile>
#include <QJsonDocument>
#include <QTcpSocket>
#include <QTimer>

#include <sys/resource.h>
#include <unistd.h>

#include <cstdio>
#include <deque>

using namespace puzzlewright;
using namespace puzzlewright::bench;
using namespace puzzlewright::test;

namespace {

constexpr int beat = 500;
const QStringList oneCore{"taskset", "--cpu-list", "0"};

void runFor(int milliseconds)
{
    QEventLoop loop;
    QTimer::singleShot(milliseconds, &loop, &QEventLoop::quit);
    loop.exec();
}

/// The milliseconds that it took.
double await(const char* what, const std::function<bool()>& condition)
{
    QElapsedTimer timer;
    for (timer.start(); !condition(); runFor(10)) {
        if (timer.hasExpired(120'000)) {
            qFatal("Waited in vain for %s.", what);
        }
    }
    return millisecondsOf(timer);
}

void download(const HostProcess& host, const QString& address, const std::function<void(const QByteArray&)>& done)
{
    auto* socket = new QTcpSocket;
    QObject::connect(socket, &QTcpSocket::disconnected, [=] {
        const QByteArray answer = socket->readAll();
        socket->deleteLater();
        done(answer.mid(answer.indexOf("\r\n\r\n") + 4));
    });
    socket->connectToHost("127.0.0.1", QUrl(host.url()).port());
    socket->write("GET /" + address.toLatin1() + " HTTP/1.1\r\nHost: party\r\n\r\n");
}

QByteArray statistics(HostProcess& host, const char* name)
{
    QFile file(QString("/proc/%1/%2").arg(host.process().processId()).arg(name));
    return file.open(QIODevice::ReadOnly) ? file.readAll().simplified() : QByteArray();
}

double processorMilliseconds(HostProcess& host)
{
    const QByteArrayList fields = statistics(host, "stat").split(' ');
    return (fields[13].toDouble() + fields[14].toDouble()) * 1000 / static_cast<double>(sysconf(_SC_CLK_TCK));
}

int peakMebibytes(HostProcess& host)
{
    const QByteArrayList fields = statistics(host, "status").split(' ');
    return fields[fields.indexOf("VmHWM:") + 1].toInt() / 1024;
}

Pack benchPack()
{
    const Picture picture{photoOf(busyImage({1600, 1200}))};
    return {{},
            {{.title = "Sokoban", .puzzle = SokobanPuzzle{boardOf("#####|# @ #|# $ #|# . #|#####")}},
             {.title = "Swap, 36 tiles", .puzzle = SwapPuzzle{picture, {6, 6}}},
             {.title = "Tray, 108 pieces", .puzzle = JigsawPuzzle{picture, GridSize{12, 9}}},
             {.title = "Table, 108 pieces", .puzzle = JigsawPuzzle{picture, GridSize{12, 9}, {}, JigsawMode::Table}}}};
}

/// Each is legal, and counts as a move. A map is won as soon after `last` as the keeper is back at its start.
MoveCode moveIn(int level, int number, int last)
{
    const int way = number % 2 == 0 ? 1 : -1;
    return QList<MoveCode>{
        {number >= last && way > 0 ? 3 : 1 + way}, {number % 5, 2}, {0, 1}, {0, 640 * way, 0, number / 2 % 108}}[level];
}

struct Timings {
    QElapsedTimer clock;
    std::vector<double> acknowledged;
    std::vector<double> sentAt;
    std::vector<double> shown;
};

/// Speaks as the guests' page does.
class Phone {
public:
    Phone(const HostProcess& host, int number, int moves, Timings& timings)
        : m_host(host)
        , m_number(number)
        , m_moves(moves)
        , m_timings(timings)
    {
        m_timer.setTimerType(Qt::PreciseTimer);
        m_timer.callOnTimeout([this] { act(); });
        m_timer.start(number % beat);
        download(host, "", [this](const QByteArray&) { dial(); });
    }

    void dial()
    {
        m_line = std::make_unique<SocketClient>(m_host.url(), "guest", tokenOf(m_number));
        m_line->onMessage = [this](const QJsonObject& message) { hear(message); };
        m_unanswered.clear();
        isIn = false;
    }

    bool isIn = false;
    bool rests = false;
    int results = 0; ///< That the host has acknowledged.
    int losses = 0;  ///< Of results or moves that it had acknowledged.

private:
    void hear(const QJsonObject& message)
    {
        if (message["type"] == "state") {
            follow(message);
        } else if (message["type"] == "game") {
            losses += message["go"] == m_go && message["heard"].toInt() < m_heard ? 1 : 0;
            m_go = message["go"].toInt();
            m_sent = m_heard = message["heard"].toInt();
            m_unanswered.clear();
        } else if (message["type"] == "ack") {
            for (; m_heard < message["heard"].toInt(); ++m_heard) {
                noteAnswer();
            }
        } else if (message["type"] == "hand" && !message["pieces"].toArray().contains(m_placed)) {
            m_placed = -1;
            noteAnswer();
        }
    }

    void noteAnswer()
    {
        if (!m_unanswered.empty()) {
            m_timings.acknowledged.push_back(millisecondsOf(m_timings.clock) - m_unanswered.front());
            m_unanswered.pop_front();
        }
    }

    void follow(const QJsonObject& state)
    {
        isIn = state.contains("guest");
        if (!isIn) {
            losses += m_go >= 0 ? 1 : 0;
            m_line->say("join", {{"name", QString("Guest %1").arg(m_number)}, {"team", ""}});
            return;
        }
        if (!state.contains("go")) {
            const int solved = state["total"]["solved"].toInt();
            losses += std::max(0, std::exchange(results, solved) - solved);
            noteAnswer();
        } else if (state["go"]["id"].toInt() < m_go) {
            ++losses;
        }
        if (state["phase"] == "lobby" && std::exchange(m_loaded, state["step"].toInt()) != m_loaded) {
            download(m_host, state["rounds"][0]["file"].toString(), [this](const QByteArray& round) {
                download(m_host, QJsonDocument::fromJson(round)["pictures"][0].toString("none"),
                         [this](const QByteArray&) { m_line->say("ready", {{"step", m_loaded}}); });
            });
        }
    }

    void act()
    {
        m_timer.setInterval(beat);
        if (!isIn || rests) {
            return;
        }
        const QJsonValue state = m_line->state();
        const QJsonValue round = state["rounds"][0];
        if (state["go"]["id"] == m_go) {
            send("play",
                 {{"go", m_go},
                  {"from", m_sent},
                  {"events", QJsonArray{QJsonValue(moveEvent(moveIn(round["level"].toInt(), m_sent, m_moves)))}}});
            ++m_sent;
        } else if (round["pace"] == "own" && state["go"].isUndefined()) {
            const QJsonValue next = state["rounds"][results];
            m_line->say("start", {{"round", results}, {"used", next["used"].toInt()}});
        } else if (const QJsonValue piece = m_line->last("hand")["pieces"][0]; piece.isDouble() && m_placed < 0) {
            m_placed = piece.toInt();
            send("place", {{"piece", piece}, {"slot", piece}});
        } else if (++m_idleBeats % 10 == 0) {
            m_line->say("ping");
        }
    }

    void send(const char* type, const QJsonObject& fields)
    {
        m_unanswered.push_back(m_timings.sentAt.emplace_back(millisecondsOf(m_timings.clock)));
        m_line->say(type, fields);
    }

    const HostProcess& m_host;
    int m_number;
    int m_moves;
    Timings& m_timings;
    std::unique_ptr<SocketClient> m_line;
    QTimer m_timer;
    std::deque<double> m_unanswered;
    int m_go = -1;
    int m_sent = 0;
    int m_heard = 0;
    int m_loaded = -1;
    int m_placed = -1;
    int m_idleBeats = 0;
};

class Crowd {
public:
    /// Each guest wins a map after some moves between `moves` and twice as many.
    Crowd(int size, const QJsonArray& rounds, int moves)
    {
        timings.clock.start();
        if (!host.start()) {
            qFatal("%s", host.process().readAllStandardError().constData());
        }
        connectOrganisers();
        control->say("plan", {{"plan", QJsonObject{{"rounds", rounds}}}});
        const double begun = millisecondsOf(timings.clock);
        for (int number = 0; number < size; ++number) {
            phones.emplace_back(host, number, moves + number * 7 % moves, timings);
        }
        awaitAll();
        std::printf("%d guests have the page and are in after %.0f ms\n", size, millisecondsOf(timings.clock) - begun);
        m_heart.callOnTimeout([this] {
            control->say("ping");
            screen->say("ping");
        });
        m_heart.start(5000);
    }

    void connectOrganisers()
    {
        control = host.connectAs("control");
        screen = host.connectAs("screen");
        await("the controls", [this] { return control->state().isObject() && screen->state().isObject(); });
    }

    double awaitAll()
    {
        return await("the guests", [this] { return std::ranges::all_of(phones, &Phone::isIn); });
    }

    void goOnTo(const char* phase)
    {
        if (control->state()["phase"] != phase) {
            control->next();
        }
        await(phase, [&] { return control->state()["phase"] == phase; });
    }

    void setResting(bool rests)
    {
        for (Phone& phone : phones) {
            phone.rests = rests;
        }
    }

    HostProcess host{benchPack(), oneCore};
    Timings timings;
    std::deque<Phone> phones;
    std::unique_ptr<SocketClient> control;
    std::unique_ptr<SocketClient> screen;

private:
    QTimer m_heart;
};

void benchRound(Crowd& crowd, int seconds)
{
    Timings& timings = crowd.timings;
    crowd.goOnTo("lobby");
    const double loading =
        await("the lobby", [&] { return crowd.control->state()["ready"].toInt() == std::ssize(crowd.phones); });
    timings = {timings.clock};
    crowd.screen->onMessage = [&timings](const QJsonObject& message) {
        const auto count =
            std::max<qsizetype>(message["live"]["moves"].toInt(), message["live"]["filled"].toArray().size());
        while (std::ssize(timings.shown) < std::min<qsizetype>(count, std::ssize(timings.sentAt))) {
            timings.shown.push_back(millisecondsOf(timings.clock) - timings.sentAt[timings.shown.size()]);
        }
    };
    crowd.setResting(false);
    crowd.goOnTo("playing");
    await("the start", [&] { return !timings.sentAt.empty(); });
    const double used = processorMilliseconds(crowd.host);
    const double lasted = await("the end", [&] {
        return crowd.control->state()["phase"] != "playing" ||
               millisecondsOf(timings.clock) > timings.sentAt.front() + 1000 * seconds;
    });
    const double work = processorMilliseconds(crowd.host) - used;
    crowd.setResting(true);
    runFor(1000);
    const QJsonValue round = crowd.control->state()["rounds"][0];
    std::printf(
        "%s, %s: loaded in %.0f ms; %zu moves in %.1f s; %zu acknowledged, median %.1f ms, p95 %.1f, most %.0f; "
        "%zu on the screen, p95 %.0f ms, most %.0f; %.0f ms of processor time, %.0f%% of a core; peak %d MiB\n",
        qPrintable(round["title"].toString()), qPrintable(round["pace"].toString()), loading, timings.sentAt.size(),
        lasted / 1000, timings.acknowledged.size(), quantile(timings.acknowledged, 0.5),
        quantile(timings.acknowledged, 0.95), quantile(timings.acknowledged, 1), timings.shown.size(),
        quantile(timings.shown, 0.95), quantile(timings.shown, 1), work, 100 * work / lasted,
        peakMebibytes(crowd.host));
    crowd.goOnTo("results");
}

void benchLoad(int guests, int seconds)
{
    const QJsonArray rounds{roundOf(0, "countdown"), roundOf(1, "countdown"), roundOf(2, "countdown"),
                            roundOf(3, "countdown"), roundOf(2, "together")};
    Crowd crowd(guests, rounds, seconds);
    for (qsizetype round = 0; round < rounds.size(); ++round) {
        benchRound(crowd, seconds);
    }
}

bool benchKills(int guests, int kills)
{
    QJsonArray rounds;
    std::fill_n(std::back_inserter(rounds), 30, roundOf(0, "own"));
    Crowd crowd(guests, rounds, 6);
    crowd.goOnTo("playing");
    Random random(1);
    std::vector<double> outages;
    for (int kill = 0; kill < kills; ++kill) {
        runFor(200 + random.below(3000));
        crowd.host.kill();
        const double killedAt = millisecondsOf(crowd.timings.clock);
        std::ignore = crowd.host.start();
        std::ranges::for_each(crowd.phones, &Phone::dial);
        crowd.awaitAll();
        outages.push_back(millisecondsOf(crowd.timings.clock) - killedAt);
        crowd.connectOrganisers();
    }
    runFor(1000);
    int results = 0;
    int losses = 0;
    for (const Phone& phone : crowd.phones) {
        results += phone.results;
        losses += phone.losses;
    }
    std::printf(
        "%d kills: %d results and %zu moves acknowledged, %d lost; all guests back after %.0f ms, at most %.0f\n",
        kills, results, crowd.timings.acknowledged.size(), losses, quantile(outages, 0.5), quantile(outages, 1));
    return losses == 0;
}

} // namespace

int main(int argc, char* argv[])
{
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    if (arguments.value(1) != "load" && arguments.value(1) != "kills") {
        std::puts("Usage: party_bench load [GUESTS] [SECONDS]\n       party_bench kills [GUESTS] [KILLS]");
        return 2;
    }
    if (rlimit files{}; getrlimit(RLIMIT_NOFILE, &files) == 0) {
        files.rlim_cur = files.rlim_max;
        setrlimit(RLIMIT_NOFILE, &files);
    }
    const int guests = arguments.value(2, "1000").toInt();
    if (arguments[1] == "kills") {
        return benchKills(guests, arguments.value(3, "50").toInt()) ? 0 : 1;
    }
    benchLoad(guests, arguments.value(3, "30").toInt());
    return 0;
}
