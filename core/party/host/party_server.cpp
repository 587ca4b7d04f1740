#include "core/party/host/party_server.h"

#include "core/formats/formats.h"
#include "core/party/host/addresses.h"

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
    m_lock.setStaleLockTime(0); // A lock is stale only if its process has ended, however old it is.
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

Result<std::unique_ptr<PartyServer>> PartyServer::open(const PartyFolder& folder, const std::optional<Pack>& pack)
{
    std::unique_ptr<PartyServer> server(new PartyServer(folder));
    if (!server->m_lock.tryLock()) {
        const bool isTaken = server->m_lock.error() == QLockFile::LockFailedError;
        return failure(
            Error{isTaken ? tr("This party is already being hosted.") : tr("The party's folder cannot be written."),
                  folder.path});
    }
    return (pack ? renewPack(folder, *pack) : Result<void>())
        .and_then([&] { return readPack(folder.packPath()); })
        .and_then([&](const OpenedPack& opened) {
            server->m_pack = opened.pack;
            return server->call([&server] { return server->resume(); });
        })
        .and_then([&] { return preparePages(server->m_pack, server->isPlaytest()); })
        .map([&](const Files& pages) {
            server->m_pages = pages;
            return std::move(server);
        });
}

Result<void> PartyServer::resume()
{
    Host::Services services;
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
            tick();
        });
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
                // A browser keeps a fragment to itself, so no proxy's log holds a secret.
                return Links{base, base + "screen#" + settings().screenSecret,
                             base + "control#" + settings().controlSecret};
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
