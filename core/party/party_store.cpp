#include "core/party/party_store.h"

#include "core/party/spelling.h"
#include "core/play/attempt_json.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QJsonDocument>
#include <QSqlError>
#include <QSqlQuery>

#include <algorithm>

namespace puzzlewright::party {
namespace {

constexpr int partySchemaVersion = 1;
/// It is made when it is first needed. Released parties lack it, and released builds can do without it.
constexpr auto feedbackTable = "CREATE TABLE IF NOT EXISTS feedback (guest INTEGER, round INTEGER, rating INTEGER,"
                               " comment TEXT, written_at INTEGER, PRIMARY KEY (guest, round))";
/// So is this.
constexpr auto laterTokensTable = "CREATE TABLE IF NOT EXISTS later_tokens (guest INTEGER PRIMARY KEY, token TEXT)";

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

/// One statement, since a whole room may place its pieces at once.
QString insertionOf(const QList<Placement>& placements, qsizetype from)
{
    QString sql = "INSERT INTO placements VALUES ";
    for (qsizetype id = from; id < placements.size(); ++id) {
        const auto [round, slot, guest] = placements[id];
        sql += QString::asprintf("(%d,%d,%d,%d),", static_cast<int>(id), round, slot, guest);
    }
    return sql.chopped(1);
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

/// Gives `take` each row that reads, and goes on behind a damaged page. False if there was one.
bool readRows(const Database& database, const QString& table, const std::function<void(const QSqlQuery&)>& take)
{
    constexpr int mostLostRows = 5000;
    qint64 next = 0;
    for (int failures = 0; failures < mostLostRows; ++failures, ++next) {
        QSqlQuery row = database.run("SELECT * FROM " + table + " WHERE id >= ? ORDER BY id", {next});
        while (row.next()) {
            next = std::max(next, row.value(0).toLongLong() + 1);
            take(row);
        }
        if (!row.lastError().isValid()) {
            return failures == 0;
        }
    }
    return false;
}

/// Fills a record's lists from rows that may have gaps, or refer to what is lost.
class RecordMender {
public:
    explicit RecordMender(PartyStore::Remains& remains)
        : m_record(remains.record)
        , m_isWhole(remains.isWhole)
    {
    }

    void add(int id, const Guest& guest)
    {
        if (expect(id >= m_record.guests.size() && id < mostRows) && (id == 0 || hasGuest(id - 1))) {
            m_record.guests << guest;
        }
    }

    void add(int id, const RoundAttempt& attempt)
    {
        if (expect(id >= m_record.attempts.size() && id < mostRows) && canHold(attempt.guest, attempt.round)) {
            expect(id == m_record.attempts.size());
            m_record.attempts.resize(id, {.status = RoundAttempt::Status::Void});
            m_record.attempts << attempt;
        }
    }

    void add(int id, const Placement& placement)
    {
        expect(id == m_record.placements.size());
        if (canHold(placement.guest, placement.round)) {
            m_record.placements << placement;
        }
    }

    bool canHold(int guest, int round)
    {
        return expect(round >= 0 && round < m_record.state.deals.size()) && hasGuest(guest);
    }

    bool expect(bool isAsItShouldBe)
    {
        m_isWhole = m_isWhole && isAsItShouldBe;
        return isAsItShouldBe;
    }

private:
    static constexpr int mostRows = 1'000'000;

    /// A stand-in keeps a lost guest's results, for the organiser to name and give back.
    bool hasGuest(int guest)
    {
        if (guest >= 0 && guest < m_record.guests.size()) {
            return true;
        }
        while (!expect(guest < m_record.guests.size()) && guest < 10 * limits::guests) {
            const QString number = QString::number(m_record.guests.size() + 1);
            m_record.guests.append({.token = "lost " + number.toLatin1(), .name = "? " + number});
        }
        return expect(guest >= 0 && guest < m_record.guests.size());
    }

    PartyRecord& m_record;
    bool& m_isWhole;
};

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
    PartyStore store(path);
    return store.checkVersion().map([&] { return std::move(store); });
}

Result<void> PartyStore::checkVersion() const
{
    return m_database.checked("PRAGMA user_version").and_then([this](QSqlQuery query) -> Result<void> {
        if (const int version = query.next() ? query.value(0).toInt() : 0; version > partySchemaVersion) {
            return failure(
                Error{tr("A newer Puzzlewright wrote this file (version %1).").arg(version), m_database.path()});
        }
        return {};
    });
}

Result<void> PartyStore::check() const
{
    return m_database.checked("PRAGMA quick_check(1)").and_then([this](QSqlQuery verdict) {
        return verdict.next() && verdict.value(0) == "ok" ? Result<void>() : failure(damage());
    });
}

Result<PartyStore::Remains> PartyStore::salvage(const QString& path, const Pack& pack)
{
    const PartyStore store(path);
    const bool isIntact = store.check().has_value();
    std::ignore =
        store.m_database.change("PRAGMA writable_schema = ON"); // Or SQLite refuses all of a file that was cut short.
    return store.checkVersion().and_then([&]() -> Result<Remains> {
        Remains remains = store.read(pack);
        const Result<Summary> summary = store.summary();
        if (!summary && remains.record.guests.isEmpty()) {
            return failure(store.damage());
        }
        remains.isWhole = remains.isWhole && isIntact;
        remains.summary = summary ? std::optional(*summary) : std::nullopt;
        readRows(store.m_database, "events", [&remains](const QSqlQuery& row) {
            const auto events = eventsFromJson(QJsonDocument::fromJson(row.value(2).toByteArray()).array());
            if (const int attempt = row.value(1).toInt(); events && attempt < remains.record.attempts.size()) {
                remains.events.append({attempt, *events});
            }
        });
        return remains;
    });
}

Error PartyStore::damage() const
{
    return {tr("The party's record is damaged."), m_database.path()};
}

Result<PartyStore::Summary> PartyStore::summary() const
{
    return m_database.checked("SELECT * FROM party").and_then([this](QSqlQuery row) -> Result<Summary> {
        if (!row.next()) {
            return failure(damage());
        }
        QSqlQuery guests = m_database.run("SELECT count(*) FROM guests WHERE status = 'admitted'");
        const auto timeIn = [&row](int column) {
            return QDateTime::fromMSecsSinceEpoch(row.value(column).toLongLong());
        };
        return Summary{{row.value(0).toString(), row.value(1).toByteArray(), timeIn(2), row.value(3).toByteArray(),
                        row.value(4).toByteArray()},
                       QJsonDocument::fromJson(row.value(5).toByteArray()).object().value("phase") ==
                           nameIn(phaseNames, Phase::Podium),
                       guests.next() ? guests.value(0).toInt() : 0,
                       row.value(6).toInt(),
                       timeIn(8)};
    });
}

Result<PartyRecord> PartyStore::load(const Pack& pack) const
{
    Remains remains = read(pack);
    return remains.isWhole ? Result<PartyRecord>(std::move(remains.record)) : failure(damage());
}

PartyStore::Remains PartyStore::read(const Pack& pack) const
{
    Remains remains;
    PartyRecord& record = remains.record;
    RecordMender mender(remains);
    // While this query lives, all that follows sees the file as of one moment, though a host may be writing to it.
    QSqlQuery head = m_database.run("SELECT proceedings, clock, origin FROM party");
    if (mender.expect(head.next())) {
        const auto state = stateIn(QJsonDocument::fromJson(head.value(0).toByteArray()).object(),
                                   Time(head.value(1).toLongLong()), pack);
        mender.expect(state.has_value());
        record.state = state.value_or(PartyState());
        record.isPlaytest = head.value(2).toByteArray() == originOf(pack, Venue::Playtest);
    }
    const auto readList = [&](const QString& table, const auto& itemIn) {
        mender.expect(
            readRows(m_database, table, [&](const QSqlQuery& row) { mender.add(row.value(0).toInt(), itemIn(row)); }));
    };
    readList("guests", [](const QSqlQuery& row) {
        return Guest{
            row.value(1).toByteArray(), row.value(2).toString(), row.value(3).toString(),
            valueIn<Guest::Status>(guestStatusNames, row.value(4).toString()).value_or(Guest::Status::Waiting)};
    });
    readList("goes", attemptIn);
    readList("placements", [](const QSqlQuery& row) {
        return Placement{row.value(1).toInt(), row.value(2).toInt(), row.value(3).toInt()};
    });
    for (QSqlQuery row = m_database.run("SELECT * FROM feedback"); row.next();) {
        if (mender.canHold(row.value(0).toInt(), row.value(1).toInt())) {
            record.feedback[{row.value(0).toInt(), row.value(1).toInt()}] =
                Feedback::cleaned(row.value(2).toInt(), row.value(3).toString(), row.value(4).toLongLong());
        }
    }
    for (QSqlQuery row = m_database.run("SELECT * FROM later_tokens"); row.next();) {
        if (const int guest = row.value(0).toInt(); guest >= 0 && guest < record.guests.size()) {
            record.guests[guest].laterToken = row.value(1).toByteArray();
        }
    }
    return remains;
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
            if (!guest.laterToken.isEmpty()) {
                run(laterTokensTable, {});
                run("REPLACE INTO later_tokens VALUES (?, ?)", {id, guest.laterToken});
            }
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
        if (changes.storedPlacements < record.placements.size()) {
            run(insertionOf(record.placements, changes.storedPlacements), {});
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
