#include "core/store/progress_store.h"

#include "core/base/places.h"
#include "core/play/attempt_json.h"
#include "core/store/progress_schema.h"

#include <QDir>
#include <QJsonDocument>
#include <QLockFile>
#include <QSqlQuery>
#include <QSqlRecord>

namespace puzzlewright {
namespace {

constexpr auto memoryPath = ":memory:";

QByteArray headOf(Attempt attempt)
{
    attempt.events = {};
    return QJsonDocument(toJson(attempt)).toJson(QJsonDocument::Compact);
}

} // namespace

QString ProgressStore::usualPath()
{
    return userDataPath("puzzlewright/progress.sqlite");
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

Result<void> ProgressStore::setFeedback(const PuzzleKey& key, const Feedback& feedback)
{
    return m_database.change("REPLACE INTO feedback VALUES (?, ?, ?, ?)",
                             {key, feedback.rating, feedback.comment, feedback.writtenAt});
}

std::optional<Feedback> ProgressStore::feedbackOn(const PuzzleKey& key) const
{
    QSqlQuery row = m_database.run("SELECT rating, comment, written_at FROM feedback WHERE puzzle = ?", {key});
    return row.next() ? std::optional(
                            Feedback::cleaned(row.value(0).toInt(), row.value(1).toString(), row.value(2).toLongLong()))
                      : std::nullopt;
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

Result<ProgressStore::Receipt> ProgressStore::write(const Attempt& attempt, const QString& name, Receipt stored)
{
    Receipt now{stored.id, stored.revision + 1, headOf(attempt), attempt.events.size()};
    Result<QSqlQuery> row =
        m_database.checked("UPDATE attempts SET name = ?, head = ?, revision = ? WHERE id = ? AND revision = ?",
                           {name, now.head, now.revision, stored.id, stored.revision});
    if (row && row->numRowsAffected() == 0) {
        row = m_database.checked("INSERT INTO attempts (puzzle, name, head, revision) VALUES (?, ?, ?, ?)",
                                 {attempt.puzzle, name, now.head, now.revision});
        now.id = row ? row->lastInsertId().toLongLong() : 0;
        stored = {};
    }
    Result<void> done = row.map([](const QSqlQuery&) {});
    if (now.head != stored.head || now.events < stored.events) { // It goes on from another checkpoint.
        stored.events = 0;
        done = done.and_then([&] { return m_database.change("DELETE FROM events WHERE attempt = ?", {now.id}); });
    }
    if (done && now.events > stored.events) {
        const QJsonArray run = toJson(std::span(attempt.events).subspan(stored.events));
        done = m_database.change("INSERT INTO events VALUES (?, ?, ?)",
                                 {now.id, qint64{stored.events}, QJsonDocument(run).toJson(QJsonDocument::Compact)});
    }
    return done.map([&now] { return now; });
}

std::optional<ProgressStore::SavedGame> ProgressStore::read(qint64 id) const
{
    // One statement, so that no other program's save can come between the head and the events.
    QSqlQuery rows = m_database.run("SELECT head, revision, -1 FROM attempts WHERE id = ?"
                                    " UNION ALL SELECT run, 0, first FROM events WHERE attempt = ? ORDER BY 3",
                                    {id, id});
    if (!rows.next()) {
        return std::nullopt;
    }
    Receipt receipt{id, rows.value(1).toInt(), rows.value(0).toByteArray()};
    QJsonArray events;
    while (rows.next()) {
        for (const auto& event : QJsonDocument::fromJson(rows.value(0).toByteArray()).array()) {
            events.append(event);
        }
    }
    receipt.events = events.size();
    QJsonObject object = QJsonDocument::fromJson(receipt.head).object();
    object["events"] = events;
    Result<Attempt> attempt = attemptFromJson(object);
    return attempt ? std::optional(SavedGame{std::move(*attempt), receipt}) : std::nullopt;
}

Result<void> ProgressStore::keep(const Attempt& attempt, const QString& name, Receipt& receipt)
{
    Result<Receipt> written;
    return m_database
        .transaction([&] {
            written = write(attempt, name, receipt);
            return written.map([](const Receipt&) {});
        })
        .map([&] { receipt = *written; });
}

Result<Score> ProgressStore::addWin(const Playthrough& play, const QString& name, Receipt& receipt)
{
    Q_ASSERT(play.game().isSolved());
    Score score = scoreOf(play, name, QDateTime::currentDateTime());
    const auto addScore = [&](const Receipt& written) {
        return m_database.change("INSERT INTO scores VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                                 {play.attempt().puzzle, name, qint64{score.time.count()}, score.moves, score.pushes,
                                  score.finishedAt.toMSecsSinceEpoch(), written.id, namesOf(score.aids).join(u' ')});
    };
    return m_database.transaction([&] { return write(play.attempt(), name, receipt).and_then(addScore); }).map([&] {
        receipt = {};
        return score;
    });
}

QList<Attempt> ProgressStore::attemptsAt(const PuzzleKey& key) const
{
    QList<Attempt> attempts;
    for (QSqlQuery ids = m_database.run("SELECT id FROM attempts WHERE puzzle = ? ORDER BY id", {key}); ids.next();) {
        if (const auto stored = read(ids.value(0).toLongLong())) {
            attempts.append(stored->attempt);
        }
    }
    return attempts;
}

Result<void> ProgressStore::setSavedGame(const PuzzleKey& key, const Receipt& receipt)
{
    return m_database.change("REPLACE INTO saved_games VALUES (?, ?)", {key, receipt.id});
}

Result<void> ProgressStore::forgetSavedGame(const PuzzleKey& key)
{
    return m_database.change("DELETE FROM saved_games WHERE puzzle = ?", {key});
}

std::optional<ProgressStore::SavedGame> ProgressStore::savedGame(const PuzzleKey& key) const
{
    QSqlQuery query = m_database.run("SELECT attempt FROM saved_games WHERE puzzle = ?", {key});
    return query.next() ? read(query.value(0).toLongLong()) : std::nullopt;
}

} // namespace puzzlewright
