#pragma once

#include "core/base/monitor.h"
#include "core/playtest/playtest.h"

/// What follows from replaying testers' attempts.
namespace puzzlewright::playtest {

using Duration = std::chrono::milliseconds;

enum class Outcome { Solved, GaveUp, GoingOn };

/// As scripts spell them, in the order of `Outcome`.
inline constexpr std::array outcomeNames{"solved", "gaveUp", "goingOn"};

/// One attempt, as its replay found it.
struct Play {
    Tester tester;
    Attempt attempt; ///< Its legal events, up to the win.
    Outcome outcome = Outcome::GaveUp;
    Tally tally;
    int moves = 0;
};

/// A push, or with mechanics any move, that is proved to have turned a position that could be won into one that could
/// not.
struct Loss {
    int play = 0;                      ///< Its row in the level's plays.
    qsizetype event = 0;               ///< Of that attempt: the one that made the push.
    std::string moves;                 ///< LURD letters from the start, as far as the tester went on from the push.
    int before = 0;                    ///< So many of them came before it.
    std::optional<Duration> unnoticed; ///< Nothing if the tester was told.
    bool wasTakenBack = false;         ///< Otherwise the attempt ends lost.
};

/// The losses by one push or step on the board, the longest unnoticed first.
struct Pitfall {
    Point cell; ///< Of the box, or of the player before a step.
    Move move;
    int attempts = 0;
    std::optional<Duration> medianUnnoticed; ///< Of those that were not announced.
    QList<Loss> losses;
};

/// The testers' shortest solution among those that break a rule, or else beat the intended solution.
struct Bypass {
    std::optional<int> rule; ///< Its row in the level's rules.
    int attempts = 0;
    int play = 0; ///< Its row in the level's plays.
    Moves moves;
};

struct PieceRecord {
    int placings = 0;
    Duration spent{}; ///< In all, since the placing before.
    int wrongDrops = 0;

    [[nodiscard]] Duration mean() const { return spent / std::max(1, placings); }
};

/// Of one version of a level, and of all others that play the same.
struct VersionEvidence {
    int attempts = 0;
    int solved = 0;
    int goingOn = 0;
    QList<Play> plays;
    QHash<QString, Outcome> outcomes; ///< By tester: solved if ever, or else going on if any attempt is.
    QList<Review> reviews;            ///< Each tester's last, the latest first. None is empty.
    int undos = 0;
    int restarts = 0;
    int aided = 0; ///< Attempts that had a hint or watched a solution.
    std::optional<Duration> medianToSolve;
    std::optional<Duration> medianToGiveUp;
    QList<Pitfall> pitfalls; ///< Those of the most attempts first.
    int undecided = 0;       ///< Attempts in which the search could not tell whether, or where, play was lost.
    QList<Bypass> bypasses;
    QList<PieceRecord> pieces; ///< By piece.

    // What was replayed.
    Puzzle puzzle;
    QList<Trial> trials;

    [[nodiscard]] int gaveUp() const { return attempts - solved - goingOn; }
    [[nodiscard]] int testersWith(Outcome outcome) const;
    [[nodiscard]] std::optional<double> meanRating() const;
    /// On the scale of difficulty. Each restart ends a play that failed, and one that is going on has not ended.
    [[nodiscard]] std::optional<double> measuredScore() const;
    /// Placed at least once, the slowest first.
    [[nodiscard]] QList<int> slowestPieces() const;
};

/// Of the level as it is now, and of what it has been.
struct LevelEvidence : VersionEvidence {
    /// The versions that play otherwise and whose boards are known, the most played first.
    QList<VersionEvidence> older;
    QList<VersionEvidence> otherCounts; ///< At the other numbers of pieces that the level offers.
    int olderAttempts = 0;              ///< At those, and at versions that are not known.
    QList<Review> olderReviews;         ///< Of the versions that are not known.
    int leftHere = 0; ///< Testers who have stopped, and tried no later level, unless they solved the last.
};

struct Evidence {
    int attempts = 0;
    int testers = 0;
    QHash<QUuid, LevelEvidence> levels; ///< Those with any trial or review.
};

/// It must have been adopted. Versions that are as `earlier` had them are not replayed again.
[[nodiscard]] Evidence evidenceOf(const Pack& pack, const Playtest& playtest, const Monitor& monitor = {},
                                  const Evidence& earlier = {});

} // namespace puzzlewright::playtest
