#pragma once

#include "core/party/party.h"
#include "core/party/spelling.h"

#include <QJsonArray>

#include <boost/describe/class.hpp>
#include <boost/describe/members.hpp>
#include <boost/mp11/algorithm.hpp>

#include <charconv>

/// The one serialiser of a party's messages. A struct that Boost.Describe knows is an object with the same field names,
/// or an array if it has `isRow`. An empty optional is left out, and the time `never` is null.
namespace puzzlewright::party {

using Spelling = std::span<const char* const>;

constexpr Spelling spellingOf(Aid /*any*/)
{
    return aidNames;
}
constexpr Spelling spellingOf(Pace /*any*/)
{
    return paceNames;
}
constexpr Spelling spellingOf(Phase /*any*/)
{
    return phaseNames;
}
constexpr Spelling spellingOf(Refusal /*any*/)
{
    return refusalNames;
}
constexpr Spelling spellingOf(Guest::Status /*any*/)
{
    return guestStatusNames;
}

namespace wire {

template <typename Value>
concept Described = boost::describe::has_describe_members<Value>::value;
template <typename Value>
concept Row = requires { Value::isRow; };
template <typename Value>
concept Optional = std::same_as<Value, std::optional<typename Value::value_type>>;

template <Described Value>
void forEachField(const auto& visit)
{
    using namespace boost::describe;
    boost::mp11::mp_for_each<describe_members<Value, mod_public | mod_inherited>>(visit);
}

/// It writes bytes at once, since building a QJsonObject for each guest took most of the host's time.
class Writer {
public:
    QByteArray bytes;

    void write(bool flag) { bytes += flag ? "true" : "false"; }
    void write(Time time);
    void write(const QString& text);
    void write(const QJsonObject& object) { bytes += compact(object); }

    template <typename Value>
    void write(const Value& value)
    {
        if constexpr (std::is_enum_v<Value>) {
            quote(spellingOf(value)[static_cast<std::size_t>(value)]);
        } else if constexpr (std::is_integral_v<Value>) {
            std::array<char, 20> digits{};
            bytes.append(digits.data(),
                         std::to_chars(digits.data(), digits.data() + digits.size(), value).ptr - digits.data());
        } else if constexpr (Described<Value>) {
            writeFields(value);
        } else {
            bytes += '[';
            for (const auto& item : value) {
                separate();
                write(item);
            }
            bytes += ']';
        }
    }

private:
    void quote(const char* plain) { bytes.append('"').append(plain).append('"'); }
    void separate();
    void name(const char* key);

    template <typename Value>
    void writeFields(const Value& value)
    {
        bytes += Row<Value> ? '[' : '{';
        if constexpr (requires { Value::type; }) {
            name("type");
            quote(Value::type);
        }
        forEachField<Value>(
            [&](auto field) { this->writeField(Row<Value> ? nullptr : field.name, value.*field.pointer); });
        bytes += Row<Value> ? ']' : '}';
    }

    template <typename Value>
    void writeField(const char* key, const Value& value)
    {
        if constexpr (!Optional<Value>) {
            name(key);
            write(value);
        } else if (value) {
            writeField(key, *value);
        }
    }
};

// Each is false if the value is missing or of another type.

[[nodiscard]] bool read(const QJsonValue& json, bool& flag);
[[nodiscard]] bool read(const QJsonValue& json, Time& time);
[[nodiscard]] bool read(const QJsonValue& json, QString& text);
[[nodiscard]] bool read(const QJsonValue& json, QJsonObject& object);
[[nodiscard]] bool read(const QJsonValue& json, QList<Event>& events);

template <typename Value>
[[nodiscard]] bool read(const QJsonValue& json, Value& value)
{
    if constexpr (std::is_enum_v<Value>) {
        const auto named = valueIn<Value>(spellingOf(value), json.toString());
        value = named.value_or(value);
        return named.has_value();
    } else if constexpr (std::is_integral_v<Value>) {
        const qint64 number = json.toInteger(-1);
        value = static_cast<Value>(number);
        return number >= 0 && std::in_range<Value>(number);
    } else if constexpr (Optional<Value>) {
        return json.isUndefined() || wire::read(json, value.emplace());
    } else if constexpr (Described<Value>) {
        bool isSound = Row<Value> ? json.isArray() : json.isObject();
        qsizetype column = 0;
        forEachField<Value>([&](auto field) {
            isSound = isSound &&
                      wire::read(Row<Value> ? json[column++] : json[QLatin1String(field.name)], value.*field.pointer);
        });
        return isSound;
    } else {
        return json.isArray() && std::ranges::all_of(json.toArray(), [&value](const QJsonValue& each) {
                   typename Value::value_type item{};
                   const bool isSound = wire::read(each, item);
                   value.insert(value.end(), std::move(item));
                   return isSound;
               });
    }
}

} // namespace wire

template <wire::Described Said>
[[nodiscard]] QByteArray toWire(const Said& message)
{
    wire::Writer writer;
    writer.bytes.reserve(128);
    writer.write(message);
    return std::move(writer.bytes);
}

/// Nothing if a field is missing, has another type, or is a number below zero. Other fields are passed over.
template <wire::Described Said>
[[nodiscard]] std::optional<Said> fromWire(const QJsonValue& json)
{
    Said message{};
    return wire::read(json, message) ? std::optional(std::move(message)) : std::nullopt;
}

} // namespace puzzlewright::party
