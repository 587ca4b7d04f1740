#pragma once

#include "core/party/host/host.h"
#include "core/party/host/web_server.h"
#include "core/party/party_folder.h"

#include <QLockFile>
#include <QUrl>

#include <thread>

namespace puzzlewright::party {

/// A party that is going on, on a thread of its own. Nothing listens until `listen`.
class PartyServer {
    Q_DECLARE_TR_FUNCTIONS(PartyServer)

public:
    struct Links {
        QString join;
        QString screen;
        QString control;
        QString presenter; ///< The screen, on which a key takes the next step.
    };

    /// Slow. A damaged record is rescued. `onDiskTrouble` is that of `Host::Services`, and is called on the party's
    /// thread.
    [[nodiscard]] static Result<std::unique_ptr<PartyServer>>
    open(const FoundParty& found, std::function<void(const QString&)> onDiskTrouble = {});
    ~PartyServer();
    Q_DISABLE_COPY_MOVE(PartyServer)

    [[nodiscard]] const Pack& pack() const { return m_pack; }
    [[nodiscard]] const PartySettings& settings() const { return m_summary.settings; }
    [[nodiscard]] bool isPlaytest() const { return m_host->isPlaytest(); }
    [[nodiscard]] const PartyFolder& folder() const { return m_folder; }
    /// What the organiser must be told of how the party was found. The controls get them too.
    [[nodiscard]] const QStringList& notices() const { return m_notices; }

    /// Fails if not all that has happened can be stored.
    [[nodiscard]] Result<void> flush();

    /// A `port` above 0 is used as given. Otherwise the party's last port is tried, so that phones find it again,
    /// then a port that is short to type (unless `port` is 0), and then any free one.
    [[nodiscard]] Result<Links> listen(const QString& address, std::optional<int> port, const QString& publicUrl = {});
    /// For a party that listens nowhere. It listens on loopback and invites nobody. Gives the presenter's link.
    [[nodiscard]] Result<QString> listenForProjector();

    // For a connection within this program. Its peer is called on the party's thread.
    void connect(const std::shared_ptr<Peer>& peer);
    void say(const std::shared_ptr<Peer>& peer, const QByteArray& message);
    void disconnect(const std::shared_ptr<Peer>& peer);

private:
    explicit PartyServer(const PartyFolder& folder);

    [[nodiscard]] Result<void> resume();
    [[nodiscard]] Result<void> rescue(const Error& error);
    void allowSocketsTo(const QUrl& base);
    [[nodiscard]] WebServer::Handlers handlers();
    void flushSoon();
    void tick();
    /// Runs it on the party's thread, and waits.
    template <typename Work>
    auto call(Work work);

    PartyFolder m_folder;
    QLockFile m_lock;
    Pack m_pack;
    Files m_pages;
    QByteArray m_socketSource;
    QStringList m_notices;
    std::function<void(const QString&)> m_onDiskTrouble;
    PartyStore::Summary m_summary;
    std::unique_ptr<Host> m_host;
    bool m_isFlushDue = false;
    WebServer m_web;
    std::jthread m_worker;
};

} // namespace puzzlewright::party
