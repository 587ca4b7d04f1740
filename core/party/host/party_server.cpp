#include "core/party/host/party_server.h"

#include "core/formats/formats.h"
#include "core/party/host/addresses.h"
#include "core/party/host/secrets.h"
#include "core/party/party_rescue.h"

#include <QUrl>

#include <future>

namespace puzzlewright::party {

template <typename Work>
auto PartyServer::call(Work work)
{
    std::packaged_task<std::invoke_result_t<Work>()> task(std::move(work));
    auto result = task.get_future();
    m_web.post([task = std::make_shared<decltype(task)>(std::move(task))] { (*task)(); });
    return result.get();
}

PartyServer::PartyServer(const PartyFolder& folder)
    : m_folder(folder)
    , m_lock(folder.lockPath())
    , m_web(handlers())
{
}

PartyServer::~PartyServer()
{
    m_web.stop([this] {
        if (m_host) {
            m_host->flush();
        }
        m_host.reset();
    });
}

Result<std::unique_ptr<PartyServer>> PartyServer::open(const FoundParty& found,
                                                       std::function<void(const QString&)> onDiskTrouble)
{
    const PartyFolder& folder = found.folder;
    if (!QFile::exists(folder.recordPath())) {
        return failure(Error{PartyStore::tr("There is no party here."), folder.recordPath()});
    }
    std::unique_ptr<PartyServer> server(new PartyServer(folder));
    server->m_notices = found.notices;
    server->m_onDiskTrouble = std::move(onDiskTrouble);
    return takeLock(server->m_lock, folder)
        .and_then([&] { return readPack(folder.packPath()); })
        .and_then([&](const OpenedPack& opened) {
            server->m_pack = opened.pack;
            const Result<void> resumed = server->call([&server] { return server->resume(); });
            // If the pack is what is damaged, a sound record would not fit it, and must be left alone.
            return resumed || !opened.warnings.isEmpty() ? resumed : server->rescue(resumed.error());
        })
        .and_then([&] { return preparePages(server->m_pack, server->isPlaytest()); })
        .map([&](const Files& pages) {
            server->m_pages = pages;
            return std::move(server);
        });
}

Result<void> PartyServer::rescue(const Error& error)
{
    return rescueParty(m_folder, m_pack, Venue::Phones).and_then([&](const QString& notice) -> Result<void> {
        if (notice.isEmpty()) {
            return failure(error);
        }
        m_notices << notice;
        return call([this] { return resume(); });
    });
}

Result<void> PartyServer::flush()
{
    return call([this]() -> Result<void> {
        m_host->flush();
        return m_host->diskTrouble().isEmpty() ? Result<void>() : failure(Error{m_host->diskTrouble()});
    });
}

Result<void> PartyServer::resume()
{
    Host::Services services{.onDiskTrouble = m_onDiskTrouble};
    services.clock = [] {
        return std::chrono::duration_cast<Time>(std::chrono::steady_clock::now().time_since_epoch());
    };
    services.inBackground = [this](const auto& work, const auto& done) {
        m_worker = std::jthread([this, work, done] {
            m_web.post([this, done, prepared = work()] {
                done(prepared);
                flushSoon();
            });
        });
    };
    return PartyStore::open(m_folder.recordPath())
        .and_then([&](const PartyStore& store) {
            m_summary = store.summary().value_or(m_summary);
            return Host::resume(m_pack, store, services);
        })
        .map([this](std::unique_ptr<Host> host) {
            m_host = std::move(host);
            m_host->announce(m_notices);
            tick();
        });
}

void PartyServer::allowSocketsTo(const QUrl& base)
{
    // Safari 15 does not take 'self' to allow a WebSocket. The policy comes before any of the pack's text.
    const QByteArray policy = "connect-src 'self'";
    const QByteArray origin = base.toEncoded(QUrl::RemoveUserInfo | QUrl::RemovePath);
    // A policy cannot name an IPv6 address.
    const QByteArray source = origin.contains('[') ? QByteArray() : " ws" + origin.mid(qstrlen("http"));
    for (auto page = m_pages.begin(); page != m_pages.end(); ++page) {
        if (const qsizetype at = page.key().contains(u'.') ? -1 : page->indexOf(policy); at >= 0) {
            page->replace(at + policy.size(), m_socketSource.size(), source);
        }
    }
    m_socketSource = source;
}

WebServer::Handlers PartyServer::handlers()
{
    return {[this](const QString& address) { return m_pages.value(address, m_host->file(address)); },
            [this](const std::shared_ptr<Peer>& peer) { m_host->connect(peer); },
            [this](Peer& peer, const QByteArray& message) {
                m_host->receive(peer, message);
                flushSoon();
            },
            [this](Peer& peer) { m_host->disconnect(peer); }};
}

void PartyServer::flushSoon()
{
    constexpr Time gathering{5};
    if (!m_isFlushDue) {
        m_isFlushDue = true;
        m_web.after(gathering, [this] {
            m_isFlushDue = false;
            m_host->flush();
        });
    }
}

void PartyServer::tick()
{
    m_web.after(Host::tickPeriod, [this] { tick(); });
    m_host->tick();
}

Result<PartyServer::Links> PartyServer::listen(const QString& address, std::optional<int> port,
                                               const QString& publicUrl)
{
    constexpr int shortPort = 7777;
    QList<int> ports{port.value_or(shortPort)};
    if (!port) {
        ports << 0;
    }
    if (port.value_or(0) == 0 && m_summary.port > 0) {
        ports.prepend(m_summary.port);
    }
    return call([&]() -> Result<Links> {
        Result<int> taken = m_web.listen(address, ports.takeFirst());
        while (!taken && !ports.isEmpty()) {
            taken = m_web.listen(address, ports.takeFirst());
        }
        return taken.and_then([this](int listening) { return m_host->store().setPort(m_summary.port = listening); })
            .map([&] {
                const QString base =
                    publicUrl.isEmpty() ? urlOf(address, *taken) : publicUrl + (publicUrl.endsWith(u'/') ? "" : "/");
                m_host->invite(base);
                allowSocketsTo(QUrl(base));
                // A browser keeps a fragment to itself, so no proxy's log holds a secret.
                return Links{base, base + "screen#" + settings().screenSecret,
                             base + "control#" + settings().controlSecret,
                             base + "screen#" + presenterSecretOf(settings())};
            });
    });
}

Result<QString> PartyServer::listenForProjector()
{
    return call([this] {
        const QString loopback = "127.0.0.1";
        return m_web.listen(loopback, 0).map([&](int port) -> QString {
            return urlOf(loopback, port) + "screen#" + presenterSecretOf(settings());
        });
    });
}

void PartyServer::connect(const std::shared_ptr<Peer>& peer)
{
    m_web.post([this, peer] { m_host->connect(peer); });
}

void PartyServer::say(const std::shared_ptr<Peer>& peer, const QByteArray& message)
{
    m_web.post([this, peer, message] { handlers().received(*peer, message); });
}

void PartyServer::disconnect(const std::shared_ptr<Peer>& peer)
{
    m_web.post([this, peer] { m_host->disconnect(*peer); });
}

} // namespace puzzlewright::party
