#pragma once

#include "core/base/limits.h"
#include "core/play/attempt.h"

namespace puzzlewright {

struct Counts {
    int moves = 0;
    int pushes = 0; ///< Sokoban only.
    int done = 0;   ///< Boxes, pieces or tiles that are where they belong.
    int total = 0;

    bool operator==(const Counts&) const = default;
};

/// The rules and the position of one deal of any puzzle. What a game refuses changes nothing.
class PuzzleGame {
public:
    virtual ~PuzzleGame() = default;

    /// Takes any numbers at all; false unless they make a legal move.
    virtual bool play(const MoveCode& move) = 0;
    /// Takes back up to `steps` steps, and their counts. False if there is none, or the game keeps no history.
    virtual bool undo(int /*steps*/) { return false; }
    virtual bool redo(int /*steps*/) { return false; }
    /// Back to how it was dealt.
    virtual void restart() = 0;

    [[nodiscard]] virtual Counts counts() const = 0;
    [[nodiscard]] virtual bool isSolved() const = 0;
    /// The player has put work into it.
    [[nodiscard]] virtual bool isBegun() const { return counts().moves > 0; }

    /// The position and its counts.
    [[nodiscard]] virtual QJsonObject save() const = 0;
    /// False if `saved` is no position of this puzzle.
    virtual bool restore(const QJsonObject& saved) = 0;
    /// With more events than this, a log would take too long to replay, and goes on from a checkpoint.
    [[nodiscard]] virtual int longestLog() const { return limits::eventsInAttempt; }

protected:
    PuzzleGame() = default;
    PuzzleGame(const PuzzleGame&) = default;
    PuzzleGame& operator=(const PuzzleGame&) = default;
};

} // namespace puzzlewright
