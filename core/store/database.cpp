#include "core/store/database.h"

#include <QSqlDatabase>
#include <QSqlError>
#include <QSqlQuery>
#include <QUuid>

namespace puzzlewright {

Database::Database(const QString& path)
    : m_connection(new QString(QUuid::createUuid().toString()), [](const QString* name) {
        QSqlDatabase::removeDatabase(*name);
        delete name;
    })
{
    QSqlDatabase database = QSqlDatabase::addDatabase("QSQLITE", *m_connection);
    database.setDatabaseName(path);
    database.setConnectOptions(QString("QSQLITE_BUSY_TIMEOUT=%1").arg(lockWaitMilliseconds));
}

QString Database::path() const
{
    return QSqlDatabase::database(*m_connection, false).databaseName();
}

QSqlQuery Database::run(const QString& sql, const QVariantList& values) const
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

Result<QSqlQuery> Database::checked(const QString& sql, const QVariantList& values) const
{
    if (const QSqlDatabase database = QSqlDatabase::database(*m_connection); !database.isOpen()) {
        return failure(Error{database.lastError().text(), path()});
    }
    QSqlQuery query = run(sql, values);
    if (query.lastError().isValid()) {
        return failure(Error{query.lastError().databaseText(), path()});
    }
    return query;
}

Result<void> Database::change(const QString& sql, const QVariantList& values) const
{
    return checked(sql, values).map([](const QSqlQuery&) {});
}

Result<void> Database::changeAll(const QStringList& statements) const
{
    Result<void> done;
    for (const QString& statement : statements) {
        done = done.and_then([&] { return change(statement); });
    }
    return done;
}

Result<void> Database::transaction(const std::function<Result<void>()>& work) const
{
    Result<void> done = change("BEGIN IMMEDIATE").and_then(work).and_then([this] { return change("COMMIT"); });
    if (!done) {
        std::ignore = change("ROLLBACK"); // After some failures, SQLite has done it already.
    }
    return done;
}

} // namespace puzzlewright
