#pragma once

#include "core/base/error.h"
#include "core/party/host/peer.h"

#include <chrono>
#include <functional>
#include <memory>

namespace puzzlewright::party {

/// HTTP, WebSocket and `RequestLines` on one port, and the thread on which all of it happens. It drops a connection
/// that is malformed, oversized, flooding or stalled. Only `post` and `stop` may be called from another thread.
class WebServer {
public:
    struct Handlers {
        /// By its address without the first slash. Null if there is none.
        std::function<QByteArray(const QString& address)> file;
        std::function<void(const std::shared_ptr<Peer>&)> connected;
        std::function<void(Peer&, const QByteArray&)> received;
        std::function<void(Peer&)> disconnected;
    };

    explicit WebServer(Handlers handlers);
    ~WebServer();
    Q_DISABLE_COPY_MOVE(WebServer)

    /// In place of where it listened before. Gives the port; 0 asks for a free one.
    [[nodiscard]] Result<int> listen(const QString& address, int port);
    void after(std::chrono::milliseconds delay, std::function<void()> work);
    void post(std::function<void()> work);
    /// Runs `last`, and nothing after it. Returns when the thread has ended.
    void stop(std::function<void()> last);

    /// Blocks until the process is asked to end, as by Ctrl+C. Once `whenArmed` is called, that no longer kills it.
    static void waitForInterrupt(const std::function<void()>& whenArmed);

private:
    struct Loop;

    std::unique_ptr<Loop> m_loop;
};

} // namespace puzzlewright::party
