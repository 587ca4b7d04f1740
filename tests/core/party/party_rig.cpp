#include "tests/core/party/party_rig.h"

#include "core/formats/formats.h"
#include "core/party/spelling.h"
#include "core/play/attempt_json.h"
#include "core/play/playthrough.h"
#include "core/play/saved_numbers.h"
#include "core/play/swap_game.h"
#include "core/play/tray_game.h"
#include "tests/support/boards.h"
#include "tests/support/outside_files.h"
#include "tests/support/pictures.h"

#include <QCoreApplication>

namespace puzzlewright::test {

Pack partyPack()
{
    const auto picture = [](int seed) { return Picture{photoOf(busyImage({600, 400}, seed))}; };
    Pack pack{{.title = "Office <b>Party</b>", .designNotes = "PRIVATE"}};
    pack.details.look.finalMessage = "Cake is served";
    pack.levels << Level{.title = "Map",
                         .puzzle = SokobanPuzzle{boardOf("######|#@$ .#|#    #|######"), {{"PRIVATE", "RR"}}}}
                << Level{.title = "Swap", .puzzle = SwapPuzzle{picture(1), {3, 2}}}
                << Level{.title = "Tray", .puzzle = JigsawPuzzle{picture(2), GridSize{3, 2}}}
                << Level{.title = "Table", .puzzle = JigsawPuzzle{picture(3), GridSize{3, 2}, {}, JigsawMode::Table}};
    pack.levels.first().designNotes = "PRIVATE";
    return pack;
}

QJsonArray moveEvent(const MoveCode& move)
{
    QJsonArray event = numbersToJson(move);
    event.prepend("move");
    event.prepend(0);
    return event;
}

QJsonArray winningEvents(const Puzzle& puzzle, const QJsonObject& game)
{
    Playthrough play = Playthrough::replay(puzzle, attemptFromJson(game["attempt"].toObject()).value()).value();
    const auto* swap = dynamic_cast<const SwapGame*>(&play.game());
    const auto* tray = dynamic_cast<const TrayGame*>(&play.game());
    QJsonArray events;
    while (!play.game().isSolved() && events.size() < 100) {
        const MoveCode move = swap   ? SwapGame::code(swap->hint())
                              : tray ? MoveCode(2, tray->tray().first())
                                     : MoveCode{2};
        play.record({play.tally().at, Event::Type::Move, move});
        events.append(moveEvent(move));
    }
    return events;
}

QJsonObject roundOf(int level, const char* pace, int seconds, int attempts)
{
    return {{"level", level}, {"pace", pace}, {"seconds", seconds}, {"attempts", attempts}};
}

QString tokenOf(int guest)
{
    return QString::number(guest).rightJustified(32, u'a');
}

void Client::say(const char* type, QJsonObject fields)
{
    fields["type"] = type;
    transmit(party::compact(fields));
}

void Client::hear(const QByteArray& message)
{
    const QJsonObject fields = QJsonDocument::fromJson(message).object();
    m_last[fields["type"].toString()] = fields;
    if (onMessage) {
        onMessage(fields);
    }
}

SocketClient::SocketClient(const QString& joinUrl, const QString& role, const QString& secret)
{
    QObject::connect(&m_socket, &QWebSocket::connected, [=, this] {
        if (!role.isEmpty()) {
            say("hello", {{"role", role}, {"secret", secret}});
        }
    });
    QObject::connect(&m_socket, &QWebSocket::textMessageReceived, [this](const QString& text) { hear(text.toUtf8()); });
    m_socket.open(QUrl("ws" + joinUrl.mid(4) + "socket"));
}

HostProcess::HostProcess(const Pack& pack, QStringList launcher)
    : m_launcher(std::move(launcher))
{
    setPack(pack);
}

void HostProcess::setPack(const Pack& pack)
{
    writePack(*formatNamed("pack"), pack, m_folder.filePath("party.pwpack")).map_error([](const Error& error) {
        qFatal("%s", qPrintable(error.text()));
    });
}

bool HostProcess::start(const QStringList& options)
{
    const QString program = builtProgram("puzzlewright-cli");
    const QStringList command = m_launcher + QStringList{program, "host", m_folder.filePath("party.pwpack"), "--json"} +
                                QStringList{"--listen", "127.0.0.1", "--port", "0", "--data", dataPath()} + options;
    m_process.start(command.first(), command.mid(1));
    while (!m_process.canReadLine() && m_process.waitForReadyRead(60'000)) {
    }
    m_links = QJsonDocument::fromJson(m_process.readLine()).object();
    return !m_links.isEmpty();
}

void HostProcess::kill()
{
    m_process.kill();
    m_process.waitForFinished();
}

std::unique_ptr<SocketClient> HostProcess::connectAs(const char* role) const
{
    return std::make_unique<SocketClient>(url(), role, secret(role));
}

} // namespace puzzlewright::test
