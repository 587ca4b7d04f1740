#pragma once

#include "core/pack/pack.h"
#include "core/play/attempt.h"

#include <QJsonArray>
#include <QProcess>
#include <QTemporaryDir>
#include <QWebSocket>

namespace puzzlewright::test {

/// A map that two moves to the right solve, a swap puzzle, a tray and a table of six pieces each.
[[nodiscard]] Pack partyPack();
/// Those that win the game as the host has dealt it, one event for each move. Not for a table.
[[nodiscard]] QJsonArray winningEvents(const Puzzle& puzzle, const QJsonObject& game);
[[nodiscard]] QJsonArray moveEvent(const MoveCode& move);
[[nodiscard]] QJsonObject roundOf(int level, const char* pace, int seconds = 0, int attempts = 1);
[[nodiscard]] QString tokenOf(int guest);

/// One end of a party's protocol.
class Client {
public:
    Client() = default;
    virtual ~Client() = default;
    Q_DISABLE_COPY_MOVE(Client)

    void say(const char* type, QJsonObject fields = {});
    /// Undefined until one of that type has come.
    [[nodiscard]] QJsonValue last(const char* type) const { return m_last.value(QLatin1String(type)); }
    [[nodiscard]] QJsonValue state() const { return last("state"); }

    void next() { say("next", {{"step", state()["step"]}}); }
    void play(const QJsonArray& events, int from = 0)
    {
        say("play", {{"go", last("game")["go"]}, {"from", from}, {"events", events}});
    }
    void win(const Puzzle& puzzle) { play(winningEvents(puzzle, last("game").toObject())); }

    std::function<void(const QJsonObject&)> onMessage;

protected:
    virtual void transmit(const QByteArray& message) = 0;
    void hear(const QByteArray& message);

private:
    QJsonObject m_last;
};

/// It says hello once it is connected, unless it has no role.
class SocketClient : public Client {
public:
    SocketClient(const QString& joinUrl, const QString& role, const QString& secret);

    [[nodiscard]] bool isDropped() const { return m_socket.state() == QAbstractSocket::UnconnectedState; }
    [[nodiscard]] QWebSocket& socket() { return m_socket; }

protected:
    void transmit(const QByteArray& message) override { m_socket.sendTextMessage(QString::fromUtf8(message)); }

private:
    QWebSocket m_socket;
};

/// The command `host`, on loopback.
class HostProcess {
public:
    /// `launcher` goes before the command.
    explicit HostProcess(const Pack& pack, QStringList launcher = {});
    ~HostProcess() { kill(); }
    Q_DISABLE_COPY_MOVE(HostProcess)

    /// False if it ends without listening.
    [[nodiscard]] bool start(const QStringList& options = {});
    void kill();
    /// For the next start.
    void setPack(const Pack& pack);

    [[nodiscard]] QProcess& process() { return m_process; }
    [[nodiscard]] QString dataPath() const { return m_folder.filePath("parties"); }
    [[nodiscard]] QString url() const { return m_links["join"].toString(); }
    [[nodiscard]] QString secret(const char* role) const { return m_links[role].toString().section(u'#', 1); }
    [[nodiscard]] std::unique_ptr<SocketClient> connectAs(const char* role) const;

private:
    QTemporaryDir m_folder;
    QStringList m_launcher;
    QProcess m_process;
    QJsonObject m_links;
};

} // namespace puzzlewright::test
