#pragma once

#include "core/party/host/party_server.h"

#include <QElapsedTimer>
#include <QObject>

class QUrl;

namespace puzzlewright {

/// A window's connection to a party. Windows speak the protocol that the web pages do, so the host has one kind of
/// client, and a seat can be at another computer.
class PartyLink : public QObject {
    Q_OBJECT

public:
    using Server = std::shared_ptr<party::PartyServer>;

    [[nodiscard]] static PartyLink* within(Server server, party::Role role, const QByteArray& secret, QObject* parent);
    /// To the address at which guests join. It mends itself.
    [[nodiscard]] static PartyLink* overNetwork(const QUrl& address, const QByteArray& token, QObject* parent);

    void send(const char* type, QJsonObject fields = {});
    void send(const party::wire::Described auto& message)
    {
        if (m_isUp) {
            transmit(party::toWire(message));
        }
    }
    /// Empty until one of that type has come.
    [[nodiscard]] QJsonObject last(const char* type) const { return m_last.value(type); }
    /// The party's time, for show.
    [[nodiscard]] party::Time now() const;
    [[nodiscard]] bool isUp() const { return m_isUp; }

    /// Calls `handler` with each message of that type.
    template <typename Handler>
    void on(const char* type, const QObject* context, Handler handler)
    {
        connect(this, &PartyLink::heard, context, [type, handler = std::move(handler)](const QJsonObject& message) {
            if (message["type"] == QLatin1String(type)) {
                handler(message);
            }
        });
    }

    template <party::wire::Described News>
    void on(const QObject* context, std::function<void(const News&)> handler)
    {
        on(News::type, context, [handler = std::move(handler)](const QJsonObject& message) {
            if (const std::optional<News> news = party::fromWire<News>(message)) {
                handler(*news);
            }
        });
    }

signals:
    void heard(const QJsonObject& message);
    void lost();

protected:
    using QObject::QObject;

    virtual void transmit(const QByteArray& message) = 0;
    void greet(party::Role role, const QByteArray& secret);
    void receive(const QByteArray& bytes);
    void noteLoss();

private:
    QHash<QString, QJsonObject> m_last;
    QElapsedTimer m_sinceState;
    bool m_isUp = false;
};

} // namespace puzzlewright
