#include "player/party/party_link.h"

#include <QTimer>
#include <QWebSocket>

#include <mutex>

namespace puzzlewright {
namespace {

class LocalLink : public PartyLink {
public:
    LocalLink(Server server, party::Role role, const QByteArray& secret, QObject* parent)
        : PartyLink(parent)
        , m_server(std::move(server))
    {
        m_inbox->link = this;
        m_server->connect(m_inbox);
        greet(role, secret);
    }

    ~LocalLink() override
    {
        m_server->disconnect(m_inbox);
        const std::scoped_lock lock(m_inbox->mutex);
        m_inbox->link = nullptr;
    }
    Q_DISABLE_COPY_MOVE(LocalLink)

protected:
    void transmit(const QByteArray& message) final { m_server->say(m_inbox, message); }

private:
    /// It is called on the party's thread, and may outlive the link.
    struct Inbox : party::Peer {
        std::mutex mutex;
        LocalLink* link = nullptr;

        void send(const QByteArray& message) override
        {
            if (const std::scoped_lock lock(mutex); link) {
                QMetaObject::invokeMethod(link, [own = link, message] { own->receive(message); }, Qt::QueuedConnection);
            }
        }
        void drop() override {}
    };

    Server m_server;
    std::shared_ptr<Inbox> m_inbox = std::make_shared<Inbox>();
};

class RemoteLink : public PartyLink {
public:
    RemoteLink(QUrl address, const QByteArray& token, QObject* parent)
        : PartyLink(parent)
    {
        constexpr std::chrono::seconds heartbeat{3};
        address.setScheme(address.scheme() == u"https" ? "wss" : "ws");
        address.setPath(address.path() + (address.path().endsWith(u'/') ? "socket" : "/socket"));
        connect(&m_socket, &QWebSocket::connected, this, [this, token] { greet(party::Role::Seat, token); });
        connect(&m_socket, &QWebSocket::textMessageReceived, this, [this](const QString& text) {
            m_hasAnswered = true;
            receive(text.toUtf8());
        });
        m_heart.callOnTimeout(this, [this, address] {
            const bool isAlive = m_hasAnswered && m_socket.isValid();
            m_hasAnswered = false;
            if (isAlive) {
                send(party::from_anyone::Ping());
            } else {
                m_socket.abort();
                noteLoss();
                m_socket.open(address);
            }
        });
        m_heart.start(heartbeat);
        m_socket.open(address);
    }

protected:
    void transmit(const QByteArray& message) final { m_socket.sendTextMessage(QString::fromUtf8(message)); }

private:
    QTimer m_heart;
    bool m_hasAnswered = false;
    QWebSocket m_socket;
};

} // namespace

PartyLink* PartyLink::within(Server server, party::Role role, const QByteArray& secret, QObject* parent)
{
    return new LocalLink(std::move(server), role, secret, parent);
}

PartyLink* PartyLink::overNetwork(const QUrl& address, const QByteArray& token, QObject* parent)
{
    return new RemoteLink(address, token, parent);
}

void PartyLink::greet(party::Role role, const QByteArray& secret)
{
    m_isUp = true;
    send(party::from_anyone::Hello{role, QString(secret)});
}

void PartyLink::noteLoss()
{
    m_isUp = false;
    emit lost();
}

void PartyLink::send(const char* type, QJsonObject fields)
{
    fields["type"] = type;
    if (m_isUp) {
        transmit(party::compact(fields));
    }
}

void PartyLink::receive(const QByteArray& bytes)
{
    const QJsonObject message = QJsonDocument::fromJson(bytes).object();
    m_last[message["type"].toString()] = message;
    if (message["type"] == "state") {
        m_sinceState.start();
    }
    emit heard(message);
}

party::Time PartyLink::now() const
{
    const QJsonObject state = last("state");
    return party::Time(state["now"].toInteger() + (state["isPaused"].toBool(true) ? 0 : m_sinceState.elapsed()));
}

} // namespace puzzlewright
