#pragma once

#include "core/play/feedback.h"
#include "core/play/ranking.h"
#include "core/store/database.h"

#include <QCoreApplication>
#include <QSet>

namespace puzzlewright {

/// What has been played on this computer, in SQLite. Several programs may have it open at once.
/// Use it on the thread that opened it. Reading gives nothing where the database fails.
class ProgressStore {
    Q_DECLARE_TR_FUNCTIONS(ProgressStore)

public:
    /// How much of an attempt is stored, so that the next save can add the rest.
    struct Receipt {
        qint64 id = 0; ///< 0 while none of it is stored.
        int revision = 0;
        QByteArray head;
        qsizetype events = 0;
    };

    struct SavedGame {
        Attempt attempt;
        Receipt receipt;
    };

    [[nodiscard]] static QString usualPath();
    [[nodiscard]] static Result<ProgressStore> open(const QString& path);
    /// Neither makes nor migrates the file, so only its wins can be read.
    [[nodiscard]] static Result<ProgressStore> openForRanking(const QString& path);
    /// For playing on when the file cannot be used.
    [[nodiscard]] static ProgressStore inMemory();

    /// If another program has gone on with the same attempt, this one's becomes an attempt of its own.
    [[nodiscard]] Result<void> keep(const Attempt& attempt, const QString& name, Receipt& receipt);
    /// Won, given up or under way, the earliest first.
    [[nodiscard]] QList<Attempt> attemptsAt(const PuzzleKey& key) const;

    /// Makes a kept attempt the one to resume.
    [[nodiscard]] Result<void> setSavedGame(const PuzzleKey& key, const Receipt& receipt);
    /// The attempt itself stays.
    [[nodiscard]] Result<void> forgetSavedGame(const PuzzleKey& key);
    [[nodiscard]] std::optional<SavedGame> savedGame(const PuzzleKey& key) const;
    [[nodiscard]] QSet<PuzzleKey> startedPuzzles() const;

    /// Keeps a won attempt for good, with the score that follows from it. The receipt is cleared.
    [[nodiscard]] Result<Score> addWin(const Playthrough& play, const QString& name, Receipt& receipt);
    [[nodiscard]] Result<void> renamePlayer(const QString& from, const QString& to);
    /// Every win, the best first.
    [[nodiscard]] QList<Score> ranking(const PuzzleKey& key, RankBy order) const;
    [[nodiscard]] QSet<PuzzleKey> solvedPuzzles() const;

    struct Best {
        int moves = 0;
        int pushes = 0; ///< Perhaps from another game than the moves.
    };
    [[nodiscard]] std::optional<Best> best(const PuzzleKey& key) const;

    [[nodiscard]] Result<void> setFeedback(const PuzzleKey& key, const Feedback& feedback);
    [[nodiscard]] std::optional<Feedback> feedbackOn(const PuzzleKey& key) const;

    /// Puts the pack first among the recent ones.
    [[nodiscard]] Result<void> rememberPack(const QString& path, const PuzzleKey& lastPlayed);
    [[nodiscard]] Result<void> forgetPack(const QString& path);
    [[nodiscard]] QStringList recentPacks() const;
    [[nodiscard]] PuzzleKey lastPlayedIn(const QString& path) const;

private:
    explicit ProgressStore(const QString& path)
        : m_database(path)
    {
    }

    [[nodiscard]] Result<Receipt> write(const Attempt& attempt, const QString& name, Receipt stored);
    [[nodiscard]] std::optional<SavedGame> read(qint64 id) const;
    [[nodiscard]] QSet<PuzzleKey> keysIn(const QString& table) const;

    Database m_database;
};

} // namespace puzzlewright
