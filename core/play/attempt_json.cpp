#include "core/play/attempt_json.h"

#include "core/base/limits.h"
#include "core/play/saved_numbers.h"

#include <QCoreApplication>

namespace puzzlewright {
namespace {

using std::chrono::milliseconds;

/// In the order of `Event::Type`.
const QStringList& eventNames()
{
    static const QStringList names{"move", "undo", "redo", "restart", "pause", "resume", "aid"};
    return names;
}

/// Nothing unless it is whole, and small enough for JavaScript to add exactly.
std::optional<milliseconds> timeIn(const QJsonValue& value)
{
    const qint64 count = value.toInteger(-1);
    return count >= 0 && count < qint64{1} << 50 ? std::optional(milliseconds(count)) : std::nullopt;
}

std::optional<Event> eventIn(const QJsonArray& fields)
{
    const std::optional<milliseconds> at = timeIn(fields.at(0));
    const qsizetype type = eventNames().indexOf(fields.at(1).toString());
    if (!at || type < 0) {
        return std::nullopt;
    }
    Event event{*at, static_cast<Event::Type>(type)};
    for (qsizetype index = 2; index < fields.size(); ++index) {
        event.values << fields[index].toInt();
        if (fields[index] != event.values.last()) {
            return std::nullopt;
        }
    }
    return event;
}

std::optional<Attempt::Checkpoint> checkpointIn(const QJsonValue& from)
{
    const auto at = timeIn(from["at"]);
    const auto clock = timeIn(from["clock"]);
    if (!at || !clock) {
        return std::nullopt;
    }
    return Attempt::Checkpoint{from["position"].toObject(),
                               {*at, *clock, countIn(from["undos"]), countIn(from["restarts"]),
                                aidsNamed(from["aids"].toVariant().toStringList())}};
}

} // namespace

QJsonArray toJson(std::span<const Event> events)
{
    QJsonArray log;
    for (const Event& event : events) {
        QJsonArray fields{qint64{event.at.count()}, eventNames()[static_cast<int>(event.type)]};
        for (const int value : event.values) {
            fields.append(value);
        }
        log.append(fields);
    }
    return log;
}

QJsonArray toJson(const QList<Likeness>& lookalikes)
{
    QJsonArray list;
    for (const auto [piece, firstAlike, period] : lookalikes) {
        list.append(QJsonArray{piece, firstAlike, period});
    }
    return list;
}

QJsonObject toJson(const Attempt& attempt)
{
    QJsonObject object{{"puzzle", QString(attempt.puzzle)},
                       {"seed", qint64{attempt.seed}},
                       {"lookalikes", toJson(attempt.lookalikes)},
                       {"events", toJson(attempt.events)}};
    if (!attempt.id.isEmpty()) {
        object["id"] = attempt.id;
    }
    if (attempt.from) {
        const Tally& tally = attempt.from->tally;
        object["from"] = QJsonObject{
            {"position", attempt.from->position},   {"at", qint64{tally.at.count()}},
            {"clock", qint64{tally.clock.count()}}, {"undos", tally.undos},
            {"restarts", tally.restarts},           {"aids", QJsonArray::fromStringList(namesOf(tally.aids))}};
    }
    return object;
}

std::optional<QList<Event>> eventsFromJson(const QJsonArray& log)
{
    QList<Event> events;
    for (const auto& item : log) {
        std::optional<Event> event = eventIn(item.toArray());
        if (!event) {
            return std::nullopt;
        }
        events.append(std::move(*event));
    }
    return events;
}

Result<Attempt> attemptFromJson(const QJsonObject& object)
{
    const qint64 seed = object["seed"].toInteger(-1);
    Attempt attempt{object["puzzle"].toString().toUtf8(), static_cast<quint32>(seed)};
    if (attempt.seed != seed) {
        return failure(damagedAttempt("seed"));
    }
    for (const auto& item : object["lookalikes"].toArray()) {
        const auto numbers = numbersBelow(limits::pieces, item);
        if (!numbers || numbers->size() != 3) {
            return failure(damagedAttempt("lookalikes"));
        }
        attempt.lookalikes.append({numbers->at(0), numbers->at(1), numbers->at(2)});
    }
    attempt.id = object["id"].toString();
    attempt.from = checkpointIn(object["from"]);
    if (!attempt.from && object.contains("from")) {
        return failure(damagedAttempt("from"));
    }
    const QJsonArray events = object["events"].toArray();
    if (events.size() > limits::eventsInAttempt) {
        return failure(
            Error{QCoreApplication::translate("Attempt", "The attempt has more than the limit of %L1 events.")
                      .arg(limits::eventsInAttempt)});
    }
    std::optional<QList<Event>> log = eventsFromJson(events);
    if (!log) {
        return failure(damagedAttempt("events"));
    }
    attempt.events = std::move(*log);
    return attempt;
}

} // namespace puzzlewright
