#include "core/store/progress_store.h"

#include <QDir>
#include <QJsonDocument>
#include <QLockFile>
#include <QSqlDatabase>
#include <QSqlError>
#include <QSqlQuery>
#include <QStandardPaths>

namespace puzzlewright {
namespace {

constexpr auto memoryPath = ":memory:";
constexpr int lockWaitMilliseconds = 5000;

constexpr std::array schema{
    "CREATE TABLE games (puzzle TEXT PRIMARY KEY, state TEXT NOT NULL)",
    "CREATE TABLE scores (puzzle TEXT NOT NULL, name TEXT, milliseconds INTEGER NOT NULL,"
    " moves INTEGER NOT NULL, pushes INTEGER NOT NULL, finished_at INTEGER NOT NULL)",
    "CREATE INDEX scores_by_puzzle ON scores (puzzle)",
    "CREATE TABLE packs (path TEXT PRIMARY KEY, last_played TEXT)",
};

QString csvText(QString text)
{
    if (QStringView(u"=+-@＝＋－＠").contains((text.trimmed() + u' ').front())) {
        text.prepend(u'\'');
    }
    return u'"' + text.replace(u'"', "\"\"") + u'"';
}

} // namespace

RankBy rankingOrder(const Level& level)
{
    return level.sokoban() ? RankBy::Moves : RankBy::Time;
}

QByteArray rankingCsv(const QList<Score>& ranking)
{
    QString csv = "\ufeffrank,name,seconds,moves,pushes,finished\r\n";
    int rank = 0;
    for (const Score& score : ranking) {
        const QStringList cells{QString::number(++rank),
                                csvText(score.name),
                                QString::number(std::chrono::duration<double>(score.time).count(), 'f', 3),
                                QString::number(score.moves),
                                QString::number(score.pushes),
                                score.finishedAt.toUTC().toString(Qt::ISODate)};
        csv += cells.join(u',') + "\r\n";
    }
    return csv.toUtf8();
}

ProgressStore::ProgressStore(const QString& path)
    : m_connection(new QString(QUuid::createUuid().toString()), [](const QString* name) {
        QSqlDatabase::removeDatabase(*name);
        delete name;
    })
{
    QSqlDatabase database = QSqlDatabase::addDatabase("QSQLITE", *m_connection);
    database.setDatabaseName(path);
    database.setConnectOptions(QString("QSQLITE_BUSY_TIMEOUT=%1").arg(lockWaitMilliseconds));
}

QString ProgressStore::usualPath()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/puzzlewright/progress.sqlite";
}

Result<ProgressStore> ProgressStore::open(const QString& path)
{
    // SQLite does not wait its turn to change the journal mode, so first starts take theirs here.
    QLockFile setUp(path + ".lock");
    if (path != memoryPath && QFileInfo(path).dir().mkpath(".")) {
        setUp.tryLock(lockWaitMilliseconds);
    }
    ProgressStore store(path);
    if (const QSqlDatabase database = QSqlDatabase::database(*store.m_connection); !database.isOpen()) {
        return failure(Error{database.lastError().text(), path});
    }
    QSqlQuery versionQuery = store.run("PRAGMA user_version");
    const int version = versionQuery.next() ? versionQuery.value(0).toInt() : 0;
    versionQuery.finish();
    if (version > schemaVersion) {
        return failure(Error{tr("A newer Puzzlewright wrote this file (version %1).").arg(version), path});
    }
    // With a write-ahead log no write waits for the disk, and a crash can cost only the last few.
    QStringList steps{"PRAGMA journal_mode = WAL", "PRAGMA synchronous = NORMAL"};
    if (version == 0) {
        steps << "BEGIN IMMEDIATE" << QStringList(schema.begin(), schema.end())
              << QString("PRAGMA user_version = %1").arg(schemaVersion) << "COMMIT";
    }
    for (const QString& step : std::as_const(steps)) {
        if (const auto done = store.change(step); !done) {
            return failure(done.error());
        }
    }
    return store;
}

ProgressStore ProgressStore::inMemory()
{
    return open(memoryPath).value_or(ProgressStore(memoryPath));
}

QSqlQuery ProgressStore::run(const QString& sql, const QVariantList& values) const
{
    QSqlQuery query(QSqlDatabase::database(*m_connection));
    query.setForwardOnly(true);
    if (query.prepare(sql)) {
        for (const QVariant& value : values) {
            query.addBindValue(value.typeId() == QMetaType::QByteArray ? QVariant(value.toString()) : value);
        }
        query.exec();
    }
    return query;
}

Result<void> ProgressStore::change(const QString& sql, const QVariantList& values)
{
    if (const QSqlError error = run(sql, values).lastError(); error.isValid()) {
        return failure(Error{error.databaseText(), QSqlDatabase::database(*m_connection).databaseName()});
    }
    return {};
}

QSet<PuzzleKey> ProgressStore::keysIn(const QString& table) const
{
    QSet<PuzzleKey> keys;
    for (QSqlQuery query = run("SELECT DISTINCT puzzle FROM " + table); query.next();) {
        keys.insert(query.value(0).toByteArray());
    }
    return keys;
}

Result<void> ProgressStore::saveGame(const PuzzleKey& key, const QJsonObject& state)
{
    return state.isEmpty()
               ? change("DELETE FROM games WHERE puzzle = ?", {key})
               : change("REPLACE INTO games VALUES (?, ?)", {key, QJsonDocument(state).toJson(QJsonDocument::Compact)});
}

QJsonObject ProgressStore::savedGame(const PuzzleKey& key) const
{
    QSqlQuery query = run("SELECT state FROM games WHERE puzzle = ?", {key});
    return query.next() ? QJsonDocument::fromJson(query.value(0).toByteArray()).object() : QJsonObject();
}

QSet<PuzzleKey> ProgressStore::startedPuzzles() const
{
    return keysIn("games");
}

Result<void> ProgressStore::addScore(const PuzzleKey& key, const Score& score)
{
    return change(
        "INSERT INTO scores VALUES (?, ?, ?, ?, ?, ?)",
        {key, score.name, qint64{score.time.count()}, score.moves, score.pushes, score.finishedAt.toMSecsSinceEpoch()});
}

Result<void> ProgressStore::renamePlayer(const QString& from, const QString& to)
{
    return change("UPDATE scores SET name = ? WHERE name = ?", {to, from});
}

QList<Score> ProgressStore::ranking(const PuzzleKey& key, RankBy order) const
{
    const QString columns = order == RankBy::Time ? "milliseconds, moves" : "moves, pushes, milliseconds";
    QSqlQuery query =
        run("SELECT name, milliseconds, moves, pushes, finished_at FROM scores WHERE puzzle = ? ORDER BY " + columns +
                ", rowid",
            {key});
    QList<Score> scores;
    while (query.next()) {
        scores.append({query.value(0).toString(), std::chrono::milliseconds(query.value(1).toLongLong()),
                       query.value(2).toInt(), query.value(3).toInt(),
                       QDateTime::fromMSecsSinceEpoch(query.value(4).toLongLong())});
    }
    return scores;
}

QSet<PuzzleKey> ProgressStore::solvedPuzzles() const
{
    return keysIn("scores");
}

std::optional<ProgressStore::Best> ProgressStore::best(const PuzzleKey& key) const
{
    QSqlQuery query = run("SELECT MIN(moves), MIN(pushes) FROM scores WHERE puzzle = ? GROUP BY puzzle", {key});
    return query.next() ? std::optional(Best{query.value(0).toInt(), query.value(1).toInt()}) : std::nullopt;
}

Result<void> ProgressStore::rememberPack(const QString& path, const PuzzleKey& lastPlayed)
{
    return change("REPLACE INTO packs VALUES (?, ?)", {path, lastPlayed});
}

Result<void> ProgressStore::forgetPack(const QString& path)
{
    return change("DELETE FROM packs WHERE path = ?", {path});
}

QStringList ProgressStore::recentPacks() const
{
    QStringList paths;
    for (QSqlQuery query = run("SELECT path FROM packs ORDER BY rowid DESC LIMIT 40"); query.next();) {
        paths << query.value(0).toString();
    }
    return paths;
}

PuzzleKey ProgressStore::lastPlayedIn(const QString& path) const
{
    QSqlQuery query = run("SELECT last_played FROM packs WHERE path = ?", {path});
    return query.next() ? query.value(0).toByteArray() : PuzzleKey();
}

} // namespace puzzlewright
