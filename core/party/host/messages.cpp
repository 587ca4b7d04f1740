#include "core/party/host/messages.h"

#include "core/base/limits.h"
#include "core/party/spelling.h"
#include "core/play/attempt_json.h"
#include "core/play/saved_numbers.h"

#include <QRegularExpression>

#include <map>

namespace puzzlewright::party {
namespace {

/// Reads a message's fields, and remembers if one was missing or malformed.
class MessageFields {
public:
    explicit MessageFields(QJsonObject object)
        : m_object(std::move(object))
    {
    }

    [[nodiscard]] bool areSound() const { return m_areSound; }

    int number(const char* key)
    {
        const int value = field(key, QJsonValue::Double).toInt(-1);
        return checked(value >= 0 ? std::optional(value) : std::nullopt);
    }
    QList<int> numbers(const char* key) { return checked(numbersBelow(INT_MAX, field(key, QJsonValue::Array))); }
    bool flag(const char* key) { return field(key, QJsonValue::Bool).toBool(); }
    QString text(const char* key) { return field(key, QJsonValue::String).toString(); }
    QJsonObject object(const char* key) { return field(key, QJsonValue::Object).toObject(); }

    template <typename Enum>
    Enum choice(const char* key, std::span<const char* const> names)
    {
        return checked(valueIn<Enum>(names, text(key)));
    }

    QByteArray secret()
    {
        // An organiser's secret may be any text, so that one that was copied wrongly is refused with a reason.
        static const QRegularExpression token(QRegularExpression::anchoredPattern("[0-9a-f]{32}"));
        const QString secret = text("secret");
        const bool isGuests = choice<Role>("role", roleNames) <= Role::Seat;
        m_areSound = m_areSound && (!isGuests || secret.contains(token));
        return secret.toUtf8();
    }

    QList<Event> events()
    {
        const QJsonArray list = field("events", QJsonValue::Array).toArray();
        return checked(list.size() <= mostEventsInMessage ? eventsFromJson(list) : std::nullopt);
    }

private:
    QJsonValue field(const char* key, QJsonValue::Type type)
    {
        const QJsonValue value = m_object.value(QLatin1String(key));
        m_areSound = m_areSound && value.type() == type;
        return value;
    }

    template <typename Value>
    Value checked(std::optional<Value> value)
    {
        m_areSound = m_areSound && value;
        return std::move(value).value_or(Value());
    }

    QJsonObject m_object;
    bool m_areSound = true;
};

const std::map<QString, Message (*)(MessageFields&)>& messageReaders()
{
    using namespace from_anyone;
    using namespace from_control;
    using namespace from_guest;
    using In = MessageFields&;
    using Out = party::Message;
    static const std::map<QString, Out (*)(In)> readers{
        {"hello", [](In in) -> Out { return Hello{in.choice<Role>("role", roleNames), in.secret()}; }},
        {"ping", [](In) -> Out { return Ping{}; }},
        {"join", [](In in) -> Out { return Join{in.text("name"), in.text("team")}; }},
        {"ready", [](In in) -> Out { return Ready{in.number("step")}; }},
        {"start", [](In in) -> Out { return Start{in.number("round"), in.number("used")}; }},
        {"play", [](In in) -> Out { return Play{in.number("go"), in.number("from"), in.events()}; }},
        {"giveUp", [](In in) -> Out { return GiveUp{in.number("go")}; }},
        {"place", [](In in) -> Out { return Place{in.number("piece"), in.number("slot")}; }},
        {"feedback",
         [](In in) -> Out { return GiveFeedback{in.number("round"), in.number("rating"), in.text("comment")}; }},
        {"plan", [](In in) -> Out { return SetPlan{in.object("plan")}; }},
        {"next", [](In in) -> Out { return Next{in.number("step")}; }},
        {"redo", [](In in) -> Out { return Redo{in.number("round")}; }},
        {"pause", [](In in) -> Out { return Pause{in.flag("isOn")}; }},
        {"door", [](In in) -> Out { return SetDoor{in.flag("isOpen"), in.flag("approvesNames")}; }},
        {"rename", [](In in) -> Out { return Rename{in.number("guest"), in.text("name"), in.text("team")}; }},
        {"status",
         [](In in) -> Out {
             return SetStatus{in.numbers("guests"), in.choice<Guest::Status>("status", guestStatusNames)};
         }},
        {"export", [](In) -> Out { return Export{}; }},
    };
    return readers;
}

} // namespace

std::optional<Message> readMessage(const QByteArray& bytes)
{
    if (bytes.size() > limits::messageBytes) {
        return std::nullopt;
    }
    MessageFields fields(QJsonDocument::fromJson(bytes).object());
    const auto reader = messageReaders().find(fields.text("type"));
    if (reader == messageReaders().end()) {
        return std::nullopt;
    }
    Message message = reader->second(fields);
    return fields.areSound() ? std::optional(std::move(message)) : std::nullopt;
}

} // namespace puzzlewright::party
