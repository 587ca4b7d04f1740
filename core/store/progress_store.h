#pragma once

#include "core/base/error.h"
#include "core/pack/level.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QSet>

#include <chrono>
#include <memory>
#include <optional>

class QSqlQuery;

namespace puzzlewright {

struct Score {
    QString name;
    std::chrono::milliseconds time{};
    int moves = 0;
    int pushes = 0;
    QDateTime finishedAt;

    bool operator==(const Score&) const = default;
};

enum class RankBy { Time, Moves };
/// Sokoban is a game of fewest moves; the picture puzzles are races.
[[nodiscard]] RankBy rankingOrder(const Level& level);

/// For a spreadsheet: UTF-8 with a byte order mark, and no name that it would take for a formula.
[[nodiscard]] QByteArray rankingCsv(const QList<Score>& ranking);

/// What has been played on this computer, in SQLite. Several programs may have it open at once.
/// Use it on the thread that opened it. Reading gives nothing where the database fails.
class ProgressStore {
    Q_DECLARE_TR_FUNCTIONS(ProgressStore)

public:
    /// The schema that this build writes, and the newest that it opens.
    static constexpr int schemaVersion = 1;

    [[nodiscard]] static QString usualPath();
    [[nodiscard]] static Result<ProgressStore> open(const QString& path);
    /// For playing on when the file cannot be used.
    [[nodiscard]] static ProgressStore inMemory();

    /// An empty state removes the saved game.
    [[nodiscard]] Result<void> saveGame(const PuzzleKey& key, const QJsonObject& state);
    [[nodiscard]] QJsonObject savedGame(const PuzzleKey& key) const;
    [[nodiscard]] QSet<PuzzleKey> startedPuzzles() const;

    [[nodiscard]] Result<void> addScore(const PuzzleKey& key, const Score& score);
    [[nodiscard]] Result<void> renamePlayer(const QString& from, const QString& to);
    /// Every win, the best first.
    [[nodiscard]] QList<Score> ranking(const PuzzleKey& key, RankBy order) const;
    [[nodiscard]] QSet<PuzzleKey> solvedPuzzles() const;

    struct Best {
        int moves = 0;
        int pushes = 0; ///< Perhaps from another game than the moves.
    };
    [[nodiscard]] std::optional<Best> best(const PuzzleKey& key) const;

    /// Puts the pack first among the recent ones.
    [[nodiscard]] Result<void> rememberPack(const QString& path, const PuzzleKey& lastPlayed);
    [[nodiscard]] Result<void> forgetPack(const QString& path);
    [[nodiscard]] QStringList recentPacks() const;
    [[nodiscard]] PuzzleKey lastPlayedIn(const QString& path) const;

private:
    explicit ProgressStore(const QString& path);

    [[nodiscard]] QSqlQuery run(const QString& sql, const QVariantList& values = {}) const;
    [[nodiscard]] Result<void> change(const QString& sql, const QVariantList& values = {});
    [[nodiscard]] QSet<PuzzleKey> keysIn(const QString& table) const;

    std::shared_ptr<const QString> m_connection;
};

} // namespace puzzlewright
