#include "core/party/host/request_lines.h"

#include "core/party/host/allowance.h"
#include "core/party/party_folder.h"

namespace puzzlewright::party {

struct RequestLines::Line : Peer {
    using Clock = Allowance::Clock;

    std::function<void()> callAttention;
    QByteArrayList outbox;
    Reply waiting;
    Allowance allowance;
    Clock::time_point mustSpeakBy = Clock::now() + timeToSpeak;
    Clock::time_point changedAt = Clock::now(); ///< When a request last began or ceased to wait.
    bool isDropped = false;

    void send(const QByteArray& message) override
    {
        outbox << message;
        if (std::cmp_greater(outbox.size(), mostQueuedMessages)) {
            drop();
        } else if (outbox.size() == 1) {
            callAttention();
        }
    }

    void drop() override
    {
        if (!isDropped) {
            isDropped = true;
            callAttention();
        }
    }
};

RequestLines::RequestLines(const WebServer::Handlers& handlers, Defer defer)
    : m_handlers(handlers)
    , m_defer(std::move(defer))
{
}

QByteArray RequestLines::open()
{
    if (m_lines.size() >= 2 * limits::guests) {
        return {};
    }
    QByteArray name = newSecret();
    const auto line = m_lines[name] = std::make_shared<Line>();
    line->callAttention = [this, name] { m_defer({}, [this, name] { attend(name); }); };
    m_handlers.connected(line);
    watch(name);
    return name;
}

bool RequestLines::take(const QByteArray& name, const QByteArray& messages)
{
    const std::shared_ptr<Line> line = m_lines.value(name);
    if (!line) {
        return false;
    }
    line->mustSpeakBy = Line::Clock::now() + longestSilence;
    for (const QByteArray& message : messages.split('\n')) {
        if (line->isDropped || !line->allowance.spend(message.size())) {
            line->drop();
            break;
        }
        m_handlers.received(*line, message);
    }
    return !line->isDropped;
}

void RequestLines::await(const QByteArray& name, Reply reply)
{
    if (const std::shared_ptr<Line> line = m_lines.value(name); !line || line->waiting) {
        reply({});
    } else {
        line->waiting = std::move(reply);
        line->changedAt = Line::Clock::now();
        attend(name);
    }
}

void RequestLines::attend(const QByteArray& name)
{
    const std::shared_ptr<Line> line = m_lines.value(name);
    if (!line) {
        return;
    }
    // Only an answer shows whether a waiting page is still there: it then asks again.
    const auto now = Line::Clock::now();
    const bool isOverdue = now - line->changedAt > timeToSpeak;
    if (line->isDropped || now > line->mustSpeakBy || (isOverdue && !line->waiting)) {
        m_lines.remove(name);
        m_handlers.disconnected(*line);
        if (line->waiting) {
            line->waiting({});
        }
    } else if (line->waiting && (isOverdue || !line->outbox.isEmpty())) {
        line->changedAt = now;
        std::exchange(line->waiting, {})(std::exchange(line->outbox, {}).join('\n') + '\n');
    }
}

void RequestLines::watch(const QByteArray& name)
{
    attend(name);
    if (m_lines.contains(name)) {
        m_defer(std::chrono::seconds(2), [this, name] { watch(name); });
    }
}

} // namespace puzzlewright::party
