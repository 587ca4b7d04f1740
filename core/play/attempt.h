#pragma once

#include "core/cut/lookalikes.h"
#include "core/pack/puzzle.h"

#include <QJsonObject>

#include <chrono>
#include <optional>
#include <set>

namespace puzzlewright {

/// Help that a player had. The numbers are stored, so new ones go at the end.
enum class Aid {
    Hint,
    Solution, ///< Watched or pasted.
    Warning,  ///< That the position is lost.
    Reverse,  ///< Solved by pulling.
    Ghost,    ///< The picture under the pieces.
    Numbers,
};

/// As scripts and the database spell them, in the order of `Aid`.
inline constexpr std::array aidNames{"hint", "solution", "warning", "reverse", "ghost", "numbers"};

using Aids = std::set<Aid>;

/// A move as whole numbers, whose meaning each game defines.
using MoveCode = QList<int>;

struct Event {
    enum class Type {
        Move,    ///< The values are a `MoveCode`.
        Undo,    ///< The value is the number of steps.
        Redo,    ///< The value is the number of steps.
        Restart, ///< The same deal again. The clock runs on.
        Pause,   ///< The puzzle went out of sight.
        Resume,
        Aid, ///< The value is an `Aid`.
    };

    std::chrono::milliseconds at{}; ///< Since the puzzle was first shown, less any time that its program was closed.
    Type type = Type::Move;
    QList<int> values;

    bool operator==(const Event&) const = default;
};

/// What the events add up to, besides the position.
struct Tally {
    std::chrono::milliseconds at{};    ///< Of the last event.
    std::chrono::milliseconds clock{}; ///< The playing time at that event.
    int undos = 0;
    int restarts = 0;
    Aids aids;

    bool operator==(const Tally&) const = default;
};

/// One attempt at one puzzle, as it was played. Everything else comes from replaying it in a `Playthrough`.
struct Attempt {
    /// Stands for the earlier events of a long log, or for a game that was saved before there were logs.
    struct Checkpoint {
        QJsonObject position;
        Tally tally;

        bool operator==(const Checkpoint&) const = default;
    };

    PuzzleKey puzzle;
    quint32 seed = 0;
    /// Part of the deal, so that a replay needs no photo, and does not depend on how one is decoded.
    QList<Likeness> lookalikes;
    std::optional<Checkpoint> from;
    QList<Event> events; ///< They are only ever added to, until a checkpoint takes their place.
    QString id;          ///< Random. An attempt that an earlier release began has none, nor has one at a party.

    /// A new attempt, with a new deal.
    [[nodiscard]] static Attempt fresh(const Puzzle& puzzle, const Lookalikes& lookalikes = Lookalikes());

    bool operator==(const Attempt&) const = default;
};

[[nodiscard]] Error damagedAttempt(const char* field);

[[nodiscard]] QStringList namesOf(const Aids& aids);
/// Passes over names that it does not know.
[[nodiscard]] Aids aidsNamed(const QStringList& names);

} // namespace puzzlewright
