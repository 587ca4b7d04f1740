#include "core/party/party_store.h"

#include "core/party/spelling.h"
#include "core/play/attempt_json.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QJsonDocument>
#include <QSqlQuery>

#include <algorithm>

namespace puzzlewright::party {
namespace {

constexpr int partySchemaVersion = 1;
/// It is made when it is first needed. Released parties lack it, and released builds can do without it.
constexpr auto feedbackTable = "CREATE TABLE IF NOT EXISTS feedback (guest INTEGER, round INTEGER, rating INTEGER,"
                               " comment TEXT, written_at INTEGER, PRIMARY KEY (guest, round))";

qint64 countOf(Time time)
{
    return time.count();
}

QByteArray stateText(const PartyState& state)
{
    QJsonArray deals;
    for (const Deal& deal : state.deals) {
        deals.append(QJsonObject{{"seed", qint64{deal.seed}},
                                 {"pieces", deal.pieces},
                                 {"lookalikes", puzzlewright::toJson(deal.lookalikes)},
                                 {"builtIn", countOf(deal.builtIn)}});
    }
    return compact({{"plan", toJson(state.plan)},
                    {"deals", deals},
                    {"phase", nameIn(phaseNames, state.phase)},
                    {"step", state.step},
                    {"first", state.first},
                    {"end", state.end},
                    {"startsAt", countOf(state.startsAt)},
                    {"endsAt", countOf(state.endsAt)},
                    {"isPaused", state.isPaused},
                    {"isDoorOpen", state.isDoorOpen},
                    {"approvesNames", state.approvesNames}});
}

std::optional<PartyState> stateIn(const QJsonObject& fields, Time now, const Pack& pack)
{
    const std::optional<Plan> plan = planFromJson(fields["plan"].toObject(), pack);
    const std::optional<Phase> phase = valueIn<Phase>(phaseNames, fields["phase"].toString());
    if (!plan || !phase) {
        return std::nullopt;
    }
    QList<Deal> deals;
    for (const auto& item : fields["deals"].toArray()) {
        const QJsonObject deal = item.toObject();
        const Result<Attempt> dealt = attemptFromJson(deal);
        if (!dealt) {
            return std::nullopt;
        }
        deals.append({dealt->seed, deal["pieces"].toInt(), dealt->lookalikes, Time(deal["builtIn"].toInteger())});
    }
    const PartyState state{*plan,
                           deals,
                           *phase,
                           fields["step"].toInt(),
                           fields["first"].toInt(),
                           fields["end"].toInt(),
                           now,
                           Time(fields["startsAt"].toInteger()),
                           Time(fields["endsAt"].toInteger()),
                           fields["isPaused"].toBool(),
                           fields["isDoorOpen"].toBool(),
                           fields["approvesNames"].toBool()};
    const bool hasStage = state.first >= 0 && (state.first < state.end || state.phase == Phase::Gathering);
    return hasStage && state.end <= deals.size() && deals.size() <= plan->rounds.size() ? std::optional(state)
                                                                                        : std::nullopt;
}

QVariantList rowOf(int id, const RoundAttempt& attempt)
{
    return {id,
            attempt.guest,
            attempt.round,
            nameIn(attemptStatusNames, attempt.status),
            countOf(attempt.startedAt),
            countOf(attempt.deadline),
            countOf(attempt.score.time),
            attempt.score.moves,
            attempt.score.pushes,
            namesOf(attempt.score.aids).join(u' '),
            attempt.progress,
            attempt.isTooFast};
}

RoundAttempt attemptIn(const QSqlQuery& row)
{
    return {
        row.value(1).toInt(),
        row.value(2).toInt(),
        valueIn<RoundAttempt::Status>(attemptStatusNames, row.value(3).toString()).value_or(RoundAttempt::Status::Void),
        Time(row.value(4).toLongLong()),
        Time(row.value(5).toLongLong()),
        {.time = Time(row.value(6).toLongLong()),
         .moves = row.value(7).toInt(),
         .pushes = row.value(8).toInt(),
         .aids = aidsNamed(row.value(9).toString().split(u' '))},
        row.value(10).toInt(),
        row.value(11).toBool()};
}

bool isSound(const PartyRecord& record)
{
    const auto refersWell = [&record](const auto& item) {
        return item.guest >= 0 && item.guest < record.guests.size() && item.round >= 0 &&
               item.round < record.state.deals.size();
    };
    const auto isOfGuest = [&](const auto& said) {
        return refersWell(RoundAttempt{.guest = said.first.first, .round = said.first.second});
    };
    return std::ranges::all_of(record.feedback, isOfGuest) && std::ranges::all_of(record.attempts, refersWell) &&
           std::ranges::all_of(record.placements, refersWell);
}

} // namespace

QByteArray originOf(const Pack& pack, Venue venue)
{
    QCryptographicHash hash(QCryptographicHash::Sha256);
    hash.addData(std::array{"phones", "seat", "playtest"}[static_cast<int>(venue)]);
    for (const Level& level : pack.levels) {
        hash.addData(level.key());
    }
    return hash.result().first(16).toHex();
}

Result<PartyStore> PartyStore::create(const QString& path, const PartySettings& settings, const Plan& plan)
{
    static const QStringList schema{
        R"(CREATE TABLE party (title TEXT, origin TEXT, begun INTEGER, control_secret TEXT, screen_secret TEXT,
                               proceedings TEXT, port INTEGER, clock INTEGER, saved_at INTEGER))",
        "CREATE TABLE guests (id INTEGER PRIMARY KEY, token TEXT, name TEXT, team TEXT, status TEXT)",
        R"(CREATE TABLE goes (id INTEGER PRIMARY KEY, guest INTEGER, round INTEGER, status TEXT, started_at INTEGER,
                              deadline INTEGER, milliseconds INTEGER, moves INTEGER, pushes INTEGER, aids TEXT,
                              progress INTEGER, too_fast INTEGER))",
        "CREATE TABLE events (id INTEGER PRIMARY KEY, go INTEGER, events TEXT)",
        "CREATE INDEX events_by_go ON events (go)",
        "CREATE TABLE placements (id INTEGER PRIMARY KEY, round INTEGER, slot INTEGER, guest INTEGER)",
        QString("PRAGMA user_version = %1").arg(partySchemaVersion)};
    PartyStore store(path);
    const Database& database = store.m_database;
    const qint64 begun = settings.begun.toMSecsSinceEpoch();
    return database.change("PRAGMA journal_mode = WAL")
        .and_then([&] {
            return database.transaction([&] {
                return database.changeAll(schema).and_then([&] {
                    return database.change("INSERT INTO party VALUES (?, ?, ?, ?, ?, ?, 0, 0, ?)",
                                           {settings.title, settings.origin, begun, settings.controlSecret,
                                            settings.screenSecret, stateText({plan}), begun});
                });
            });
        })
        .map([&] { return store; });
}

Result<PartyStore> PartyStore::open(const QString& path)
{
    if (!QFileInfo::exists(path)) {
        return failure(Error{tr("There is no party here."), path});
    }
    const PartyStore store(path);
    return store.m_database.checked("PRAGMA user_version").and_then([&](QSqlQuery query) -> Result<PartyStore> {
        if (const int version = query.next() ? query.value(0).toInt() : 0; version > partySchemaVersion) {
            return failure(Error{tr("A newer Puzzlewright wrote this file (version %1).").arg(version), path});
        }
        return store;
    });
}

Error PartyStore::damage() const
{
    return {tr("The party's record is damaged."), m_database.path()};
}

Result<PartyStore::Summary> PartyStore::summary() const
{
    return m_database.checked("SELECT *, (SELECT count(*) FROM guests WHERE status = 'admitted') FROM party")
        .and_then([this](QSqlQuery row) -> Result<Summary> {
            if (!row.next()) {
                return failure(damage());
            }
            const auto timeIn = [&row](int column) {
                return QDateTime::fromMSecsSinceEpoch(row.value(column).toLongLong());
            };
            return Summary{{row.value(0).toString(), row.value(1).toByteArray(), timeIn(2), row.value(3).toByteArray(),
                            row.value(4).toByteArray()},
                           QJsonDocument::fromJson(row.value(5).toByteArray()).object().value("phase") ==
                               nameIn(phaseNames, Phase::Podium),
                           row.value(9).toInt(),
                           row.value(6).toInt(),
                           timeIn(8)};
        });
}

Result<PartyRecord> PartyStore::load(const Pack& pack) const
{
    QSqlQuery head = m_database.run("SELECT proceedings, clock, origin FROM party");
    const std::optional<PartyState> state = head.next()
                                                ? stateIn(QJsonDocument::fromJson(head.value(0).toByteArray()).object(),
                                                          Time(head.value(1).toLongLong()), pack)
                                                : std::nullopt;
    if (!state) {
        return failure(damage());
    }
    PartyRecord record{.state = *state, .isPlaytest = head.value(2).toByteArray() == originOf(pack, Venue::Playtest)};
    bool isWhole = true;
    const auto read = [&](const QString& table, auto& list, const auto& itemIn) {
        QSqlQuery row = m_database.run("SELECT * FROM " + table + " ORDER BY id");
        while (row.next()) {
            isWhole = isWhole && row.value(0).toInt() == list.size();
            list.append(itemIn(row));
        }
        isWhole = isWhole && row.isActive();
    };
    read("guests", record.guests, [](const QSqlQuery& row) {
        return Guest{
            row.value(1).toByteArray(), row.value(2).toString(), row.value(3).toString(),
            valueIn<Guest::Status>(guestStatusNames, row.value(4).toString()).value_or(Guest::Status::Waiting)};
    });
    read("goes", record.attempts, attemptIn);
    read("placements", record.placements, [](const QSqlQuery& row) {
        return Placement{row.value(1).toInt(), row.value(2).toInt(), row.value(3).toInt()};
    });
    for (QSqlQuery row = m_database.run("SELECT * FROM feedback"); row.next();) {
        record.feedback[{row.value(0).toInt(), row.value(1).toInt()}] =
            Feedback::cleaned(row.value(2).toInt(), row.value(3).toString(), row.value(4).toLongLong());
    }
    return isWhole && isSound(record) ? Result<PartyRecord>(record) : failure(damage());
}

QList<Event> PartyStore::eventsOf(int attempt) const
{
    QList<Event> events;
    for (QSqlQuery row = m_database.run("SELECT events FROM events WHERE go = ? ORDER BY id", {attempt}); row.next();) {
        events << eventsFromJson(QJsonDocument::fromJson(row.value(0).toByteArray()).array()).value_or(QList<Event>());
    }
    return events;
}

Result<void> PartyStore::save(const PartyRecord& record, const Changes& changes) const
{
    const auto write = [&] {
        Result<void> done;
        const auto run = [&](const QString& sql, const QVariantList& values) {
            done = done.and_then([&] { return m_database.change(sql, values); });
        };
        run("UPDATE party SET clock = ?, saved_at = ?",
            {countOf(record.state.now), QDateTime::currentMSecsSinceEpoch()});
        if (changes.state) {
            run("UPDATE party SET proceedings = ?", {stateText(record.state)});
            run("DELETE FROM placements WHERE id >= ?", {changes.storedPlacements});
        }
        for (const int id : changes.guests) {
            const Guest& guest = record.guests[id];
            run("REPLACE INTO guests VALUES (?, ?, ?, ?, ?)",
                {id, guest.token, guest.name, guest.team, nameIn(guestStatusNames, guest.status)});
        }
        for (const int id : changes.attempts) {
            run("REPLACE INTO goes VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", rowOf(id, record.attempts[id]));
        }
        for (const auto& [attempt, events] : changes.events) {
            run("INSERT INTO events (go, events) VALUES (?, ?)",
                {attempt, QJsonDocument(puzzlewright::toJson(events)).toJson(QJsonDocument::Compact)});
        }
        for (const auto& [guest, round] : changes.feedback) {
            const Feedback& said = record.feedback.at({guest, round});
            run(feedbackTable, {});
            run("REPLACE INTO feedback VALUES (?, ?, ?, ?, ?)",
                {guest, round, said.rating, said.comment, said.writtenAt});
        }
        for (qsizetype id = changes.storedPlacements; id < record.placements.size(); ++id) {
            const auto [round, slot, guest] = record.placements[id];
            run("INSERT INTO placements VALUES (?, ?, ?, ?)", {id, round, slot, guest});
        }
        return done;
    };
    // Waiting for the disk at every move would hold up the room.
    const bool hasResult =
        changes.state || !changes.feedback.empty() || std::ranges::any_of(changes.attempts, [&record](int attempt) {
            return record.attempts[attempt].status != RoundAttempt::Status::Playing;
        });
    return m_database.change(hasResult ? "PRAGMA synchronous = FULL" : "PRAGMA synchronous = NORMAL").and_then([&] {
        return m_database.transaction(write);
    });
}

Result<void> PartyStore::setPort(int port) const
{
    return m_database.change("UPDATE party SET port = ?", {port});
}

} // namespace puzzlewright::party
