#pragma once

#include "core/party/host/web_server.h"

#include <QHash>

namespace puzzlewright::party {

/// Connections made of plain requests, for a browser whose WebSocket does not open. Each has a secret name. A page
/// posts its messages, one to a line, and always has one request waiting for the host's. A socket's limits hold for
/// them too.
class RequestLines {
public:
    /// Null if the line has ended.
    using Reply = std::function<void(const QByteArray& messages)>;
    /// Runs the work later, on this thread.
    using Defer = std::function<void(std::chrono::milliseconds delay, std::function<void()> work)>;

    RequestLines(const WebServer::Handlers& handlers, Defer defer);

    /// Gives the new line's name, or null if there are too many.
    [[nodiscard]] QByteArray open();
    /// False if there is no such line, or if this has ended it.
    [[nodiscard]] bool take(const QByteArray& name, const QByteArray& messages);
    /// Replies once there is news, or with none after some seconds.
    void await(const QByteArray& name, Reply reply);

private:
    struct Line;

    void attend(const QByteArray& name);
    void watch(const QByteArray& name);

    const WebServer::Handlers& m_handlers;
    Defer m_defer;
    QHash<QByteArray, std::shared_ptr<Line>> m_lines;
};

} // namespace puzzlewright::party
