#pragma once

#include "core/base/error.h"

#include <QVariant>

#include <functional>
#include <memory>

class QSqlQuery;

namespace puzzlewright {

/// A connection to an SQLite file, which copies share. Use it on the thread that opened it.
class Database {
public:
    static constexpr int lockWaitMilliseconds = 5000;

    /// If the file cannot be opened, every later call fails.
    explicit Database(const QString& path);

    [[nodiscard]] QString path() const;
    [[nodiscard]] QSqlQuery run(const QString& sql, const QVariantList& values = {}) const;
    /// Gives the query, which knows what it changed or found.
    [[nodiscard]] Result<QSqlQuery> checked(const QString& sql, const QVariantList& values = {}) const;
    [[nodiscard]] Result<void> change(const QString& sql, const QVariantList& values = {}) const;
    /// Stops at the first that fails.
    [[nodiscard]] Result<void> changeAll(const QStringList& statements) const;
    /// All of what `work` changes, or none of it.
    [[nodiscard]] Result<void> transaction(const std::function<Result<void>()>& work) const;

private:
    std::shared_ptr<const QString> m_connection;
};

} // namespace puzzlewright
