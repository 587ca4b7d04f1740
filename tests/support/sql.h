#pragma once

#include "core/formats/common/file_io.h"
#include "tests/support/outside_files.h"

#include <QSqlDatabase>
#include <QSqlQuery>

#include <algorithm>

namespace puzzlewright::test {

inline bool runSql(const QString& path, const QString& script)
{
    const auto run = [&] {
        QSqlDatabase database = QSqlDatabase::addDatabase("QSQLITE", path);
        database.setDatabaseName(path);
        return database.open() &&
               std::ranges::all_of(script.trimmed().split(';', Qt::SkipEmptyParts),
                                   [&](const QString& sql) { return QSqlQuery(database).exec(sql); });
    };
    const bool hasRun = run();
    QSqlDatabase::removeDatabase(path);
    return hasRun;
}

/// The first release's database, for the levels of its `everything.pwpack`.
inline bool writeReleasedProgress(const QString& path)
{
    return runSql(path, readFile(projectFile("tests/releases/1/progress.sql"), 1 << 20).value());
}

} // namespace puzzlewright::test
