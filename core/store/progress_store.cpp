#include "core/store/progress_store.h"

#include "core/store/progress_schema.h"

#include <QDir>
#include <QLockFile>
#include <QSqlQuery>
#include <QSqlRecord>
#include <QStandardPaths>

namespace puzzlewright {
namespace {

constexpr auto memoryPath = ":memory:";

} // namespace

QString ProgressStore::usualPath()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/puzzlewright/progress.sqlite";
}

Result<ProgressStore> ProgressStore::open(const QString& path)
{
    // SQLite does not wait its turn to change the journal mode, so first starts take theirs here.
    QLockFile setUp(path + ".lock");
    if (path != memoryPath && QFileInfo(path).dir().mkpath(".")) {
        setUp.tryLock(Database::lockWaitMilliseconds);
    }
    ProgressStore store(path);
    const Database& database = store.m_database;
    return schemaVersionOf(database).and_then([&](int version) {
        // With a write-ahead log no write waits for the disk, and a crash can cost only the last few.
        return database.changeAll({"PRAGMA journal_mode = WAL", "PRAGMA synchronous = NORMAL"})
            .and_then([&] { return version < progressSchemaVersion ? migrate(database) : Result<void>(); })
            .map([&store] { return store; });
    });
}

Result<ProgressStore> ProgressStore::openForRanking(const QString& path)
{
    if (!QFileInfo(path).isFile()) {
        return failure(Error{tr("There is no such file."), path});
    }
    ProgressStore store(QFileInfo(path).absoluteFilePath());
    return schemaVersionOf(store.m_database)
        .and_then([&store](int) { return store.m_database.change("SELECT COUNT(*) FROM scores"); })
        .map([&store] { return store; })
        .map_error([&path](const Error& error) {
            return Error{tr("It cannot be read as the player's progress. %1").arg(error.message), path};
        });
}

ProgressStore ProgressStore::inMemory()
{
    return open(memoryPath).value_or(ProgressStore(memoryPath));
}

QSet<PuzzleKey> ProgressStore::keysIn(const QString& table) const
{
    QSet<PuzzleKey> keys;
    for (QSqlQuery query = m_database.run("SELECT DISTINCT puzzle FROM " + table); query.next();) {
        keys.insert(query.value(0).toByteArray());
    }
    return keys;
}

QSet<PuzzleKey> ProgressStore::startedPuzzles() const
{
    return keysIn("saved_games");
}

Result<void> ProgressStore::renamePlayer(const QString& from, const QString& to)
{
    return m_database.transaction([&] {
        return m_database.change("UPDATE scores SET name = ? WHERE name = ?", {to, from}).and_then([&] {
            return m_database.change("UPDATE attempts SET name = ? WHERE name = ?", {to, from});
        });
    });
}

QList<Score> ProgressStore::ranking(const PuzzleKey& key, RankBy order) const
{
    QList<Score> scores;
    for (QSqlQuery query = m_database.run("SELECT * FROM scores WHERE puzzle = ? ORDER BY rowid", {key});
         query.next();) {
        const QSqlRecord row = query.record(); // Version 1 has no aids.
        scores.append({row.value("name").toString(), std::chrono::milliseconds(row.value("milliseconds").toLongLong()),
                       row.value("moves").toInt(), row.value("pushes").toInt(),
                       QDateTime::fromMSecsSinceEpoch(row.value("finished_at").toLongLong()),
                       aidsNamed(row.value("aids").toString().split(u' '))});
    }
    return ranked(std::move(scores), order);
}

QSet<PuzzleKey> ProgressStore::solvedPuzzles() const
{
    return keysIn("scores");
}

std::optional<ProgressStore::Best> ProgressStore::best(const PuzzleKey& key) const
{
    QSqlQuery query =
        m_database.run("SELECT MIN(moves), MIN(pushes) FROM scores WHERE puzzle = ? GROUP BY puzzle", {key});
    return query.next() ? std::optional(Best{query.value(0).toInt(), query.value(1).toInt()}) : std::nullopt;
}

Result<void> ProgressStore::rememberPack(const QString& path, const PuzzleKey& lastPlayed)
{
    return m_database.change("REPLACE INTO packs VALUES (?, ?)", {path, lastPlayed});
}

Result<void> ProgressStore::forgetPack(const QString& path)
{
    return m_database.change("DELETE FROM packs WHERE path = ?", {path});
}

QStringList ProgressStore::recentPacks() const
{
    QStringList paths;
    for (QSqlQuery query = m_database.run("SELECT path FROM packs ORDER BY rowid DESC LIMIT 40"); query.next();) {
        paths << query.value(0).toString();
    }
    return paths;
}

PuzzleKey ProgressStore::lastPlayedIn(const QString& path) const
{
    QSqlQuery query = m_database.run("SELECT last_played FROM packs WHERE path = ?", {path});
    return query.next() ? query.value(0).toByteArray() : PuzzleKey();
}

} // namespace puzzlewright
