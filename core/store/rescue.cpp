#include "core/store/rescue.h"

#include "core/store/progress_schema.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QFile>
#include <QFileInfo>
#include <QLockFile>
#include <QSqlError>
#include <QSqlQuery>
#include <QSqlRecord>

namespace puzzlewright {
namespace {

bool isDamaged(const Database& database)
{
    constexpr int corrupt = 11;
    constexpr int noDatabase = 26;
    QSqlQuery check = database.run("PRAGMA quick_check(1)");
    if (check.next()) {
        return check.value(0) != "ok";
    }
    const int code = check.lastError().nativeErrorCode().toInt() & 0xff;
    return code == corrupt || code == noDatabase;
}

/// Skips a bad page by trying row numbers further and further on.
void copyRows(const Database& from, const Database& to, const QString& table)
{
    constexpr qint64 longestLeap = qint64{1} << 32;
    const auto copy = [&](const QString& choice, qint64 bound) {
        std::optional<qint64> last;
        for (QSqlQuery rows = from.run("SELECT rowid, * FROM " + table + choice, {bound}); rows.next();) {
            QVariantList values;
            for (int column = 1; column < rows.record().count(); ++column) {
                values << rows.value(column);
            }
            const QString marks = QString("?, ").repeated(values.size()).chopped(2);
            std::ignore = to.change("INSERT INTO " + table + " VALUES (" + marks + ')', values);
            last = rows.value(0).toLongLong();
        }
        return last;
    };
    for (qint64 reached = 0, leap = 1; leap < longestLeap && reached < longestLeap;) {
        const std::optional<qint64> last = copy(" WHERE rowid >= ? ORDER BY rowid", reached + leap);
        const bool hasMoved = last > reached;
        reached = hasMoved ? *last : reached;
        leap = hasMoved ? 1 : leap + 1 + leap / 256;
    }
}

int countOf(const Database& database, const QString& table)
{
    QSqlQuery count = database.run("SELECT COUNT(*) FROM " + table);
    return count.next() ? count.value(0).toInt() : 0;
}

Result<void> refill(const Database& fresh, const Database& damaged)
{
    // Otherwise SQLite reads nothing of a file that is shorter than its header says.
    std::ignore = damaged.change("PRAGMA writable_schema = ON");
    const int version = std::max(1, schemaVersionOf(damaged).value_or(progressSchemaVersion));
    const auto copyTables = [&] {
        QStringList tables;
        for (QSqlQuery names = fresh.run("SELECT name FROM sqlite_master WHERE type = 'table'"); names.next();) {
            tables << names.value(0).toString();
        }
        for (const QString& table : std::as_const(tables)) {
            copyRows(damaged, fresh, table);
        }
        return Result<void>();
    };
    return migrate(fresh, version)
        .and_then([&] { return fresh.transaction(copyTables); })
        .and_then([&] { return migrate(fresh); })
        .and_then([&] { // A new attempt may get the number of a lost one.
            return fresh.changeAll({"DELETE FROM events WHERE attempt NOT IN (SELECT id FROM attempts)",
                                    "DELETE FROM saved_games WHERE attempt NOT IN (SELECT id FROM attempts)",
                                    "UPDATE scores SET attempt = NULL WHERE attempt NOT IN (SELECT id FROM attempts)"});
        });
}

} // namespace

Result<std::optional<Rescue>> rescueIfDamaged(const QString& path)
{
    if (!QFileInfo(path).isFile()) {
        return std::nullopt;
    }
    QLockFile turn(path + ".lock");
    turn.tryLock(Database::lockWaitMilliseconds);
    if (!isDamaged(Database(path))) {
        return std::nullopt;
    }
    const QString keptAs = path + QDateTime::currentDateTime().toString(".'damaged'-yyyyMMdd-hhmmss");
    if (QFile file(path); !file.rename(keptAs)) {
        return failure(Error{
            QCoreApplication::translate("Rescue", "It is damaged, and cannot be set aside: %1").arg(file.errorString()),
            path});
    }
    QFile::rename(path + "-wal", keptAs + "-wal");
    QFile::remove(path + "-shm");
    const Database fresh(path);
    return refill(fresh, Database(keptAs)).map([&] {
        return std::optional(Rescue{keptAs, countOf(fresh, "scores"), countOf(fresh, "saved_games")});
    });
}

} // namespace puzzlewright
