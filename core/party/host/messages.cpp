#include "core/party/host/messages.h"

#include "core/base/limits.h"

#include <QRegularExpression>

namespace puzzlewright::party {
namespace {

bool isWithinLimits(const auto& /*message*/)
{
    return true;
}

bool isWithinLimits(const from_guest::Play& play)
{
    return play.events.size() <= mostEventsInMessage;
}

/// An organiser's secret may be any text, so that one that was copied wrongly is refused with a reason.
bool isWithinLimits(const from_anyone::Hello& hello)
{
    static const QRegularExpression token(QRegularExpression::anchoredPattern("[0-9a-f]{32}"));
    return hello.role > Role::Seat || hello.secret.contains(token);
}

} // namespace

std::optional<Message> readMessage(const QByteArray& bytes)
{
    using namespace boost::mp11;
    using All = mp_append<mp_list<from_anyone::Hello, from_anyone::Ping>, from_guest::Message, from_control::Message>;
    const QJsonValue json =
        bytes.size() > limits::messageBytes ? QJsonObject() : QJsonDocument::fromJson(bytes).object();
    const QString type = json[u"type"].toString();
    std::optional<Message> message;
    mp_for_each<mp_transform<mp_identity, All>>([&]<typename Said>(mp_identity<Said>) {
        if (type == QLatin1String(Said::type)) {
            if (std::optional<Said> said = fromWire<Said>(json); said && isWithinLimits(*said)) {
                message.emplace(std::move(*said));
            }
        }
    });
    return message;
}

} // namespace puzzlewright::party
