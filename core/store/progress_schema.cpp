#include "core/store/progress_schema.h"

#include "core/play/attempt_json.h"

#include <QCoreApplication>
#include <QJsonDocument>
#include <QSqlQuery>

#include <array>

namespace puzzlewright {
namespace {

Result<void> createVersion1(const Database& database)
{
    return database.changeAll({
        "CREATE TABLE games (puzzle TEXT PRIMARY KEY, state TEXT NOT NULL)",
        "CREATE TABLE scores (puzzle TEXT NOT NULL, name TEXT, milliseconds INTEGER NOT NULL,"
        " moves INTEGER NOT NULL, pushes INTEGER NOT NULL, finished_at INTEGER NOT NULL)",
        "CREATE INDEX scores_by_puzzle ON scores (puzzle)",
        "CREATE TABLE packs (path TEXT PRIMARY KEY, last_played TEXT)",
    });
}

/// Version 1 kept a position and a time. A picture's position was one level down.
Attempt attemptFromVersion1(const PuzzleKey& key, QJsonObject state)
{
    const std::chrono::milliseconds played(std::max<qint64>(0, state.take("milliseconds").toInteger()));
    return {.puzzle = key, .from = Attempt::Checkpoint{state.value("game").toObject(state), {played, played}}};
}

/// Wins that version 1 stored have no attempt.
Result<void> addAttempts(const Database& database)
{
    Result<void> done = database.changeAll({
        // The head is the attempt without its events. Those come in runs, so that a save only adds the new ones.
        R"(CREATE TABLE attempts (id INTEGER PRIMARY KEY, puzzle TEXT NOT NULL, name TEXT, head TEXT NOT NULL,
                                  revision INTEGER NOT NULL DEFAULT 0))",
        "CREATE INDEX attempts_by_puzzle ON attempts (puzzle)",
        R"(CREATE TABLE events (attempt INTEGER NOT NULL REFERENCES attempts, first INTEGER NOT NULL, run TEXT NOT NULL,
                                PRIMARY KEY (attempt, first)))",
        "CREATE TABLE saved_games (puzzle TEXT PRIMARY KEY, attempt INTEGER NOT NULL REFERENCES attempts)",
        "ALTER TABLE scores ADD attempt INTEGER REFERENCES attempts",
        "ALTER TABLE scores ADD aids TEXT",
    });
    Result<QSqlQuery> games = done.and_then([&] { return database.checked("SELECT puzzle, state FROM games"); });
    while (done && games && games->next()) {
        const PuzzleKey key = games->value(0).toByteArray();
        const Attempt attempt =
            attemptFromVersion1(key, QJsonDocument::fromJson(games->value(1).toByteArray()).object());
        done = database.change("INSERT INTO attempts (puzzle, head) VALUES (?, ?)",
                               {key, QJsonDocument(toJson(attempt)).toJson(QJsonDocument::Compact)});
    }
    if (!games) {
        return failure(games.error());
    }
    games->finish();
    return done.and_then([&] {
        return database.changeAll({"INSERT INTO saved_games SELECT puzzle, id FROM attempts", "DROP TABLE games"});
    });
}

Result<void> addFeedback(const Database& database)
{
    return database.change("CREATE TABLE feedback (puzzle TEXT PRIMARY KEY, rating INTEGER NOT NULL, comment TEXT,"
                           " written_at INTEGER NOT NULL)");
}

constexpr std::array migrations{createVersion1, addAttempts, addFeedback};
static_assert(migrations.size() == progressSchemaVersion);

} // namespace

Result<int> schemaVersionOf(const Database& database)
{
    Result<QSqlQuery> query = database.checked("PRAGMA user_version");
    if (!query) {
        return failure(query.error());
    }
    const int version = query->next() ? std::max(0, query->value(0).toInt()) : 0;
    if (version > progressSchemaVersion) {
        return failure(
            Error{QCoreApplication::translate("ProgressStore", "A newer Puzzlewright wrote this file (version %1).")
                      .arg(version),
                  database.path()});
    }
    return version;
}

Result<void> migrate(const Database& database, int target)
{
    return database.transaction([&] {
        return schemaVersionOf(database).and_then([&](int version) {
            Result<void> done;
            for (const auto& step : std::span(migrations).first(std::max(version, target)).subspan(version)) {
                done = done.and_then([&] { return step(database); });
            }
            return done.and_then(
                [&] { return database.change(QString("PRAGMA user_version = %1").arg(std::max(version, target))); });
        });
    });
}

} // namespace puzzlewright
