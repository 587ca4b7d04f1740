#pragma once

#include "core/party/plan.h"
#include "core/play/feedback.h"
#include "core/play/ranking.h"

#include <map>
#include <set>

/// A party as values: all that its store keeps. Times are the party's own, which stands still in a pause.
namespace puzzlewright::party {

using Time = std::chrono::milliseconds;

inline constexpr Time never{qint64{1} << 50};

enum class Phase { Gathering, Lobby, Playing, Results, Podium };

inline constexpr std::array phaseNames{"gathering", "lobby", "playing", "results", "podium"};

/// The one deal of a round, which every guest gets.
struct Deal {
    quint32 seed = 0;
    int pieces = 0; ///< What a together round asked of its cut.
    QList<Likeness> lookalikes;
    Time builtIn{}; ///< A together round's, once the picture is whole.
};

/// The plan, the phase and the clock: what is the same for all guests.
struct PartyState {
    Plan plan;
    QList<Deal> deals; ///< Of the rounds that have been opened, which are the first ones.
    Phase phase = Phase::Gathering;
    int step = 0; ///< Counts the phases, so that a command given twice moves on once.
    /// The stage: the rounds from `first` up to `end` are those of this phase.
    int first = 0;
    int end = 0;
    Time now{};
    Time startsAt{};
    Time endsAt = never;
    bool isPaused = false;
    bool isDoorOpen = true;
    bool approvesNames = false;
};

struct Guest {
    enum class Status { Waiting, Admitted, Removed };

    QByteArray token; ///< The guest's secret, made by the phone.
    QString name;
    QString team;
    Status status = Status::Admitted;
    QByteArray laterToken; ///< Of the last other browser or seat in which the guest came back.

    [[nodiscard]] bool isIn() const { return status == Status::Admitted; }
};

inline constexpr std::array guestStatusNames{"waiting", "admitted", "removed"};

/// One guest's attempt at one round.
struct RoundAttempt {
    enum class Status {
        Playing,
        Solved,
        Ended, ///< Given up, or out of time.
        Void,  ///< Its round was redone.
    };

    int guest = 0;
    int round = 0;
    Status status = Status::Playing;
    Time startedAt{};
    Time deadline = never;
    Score score;
    int progress = 0; ///< In thousandths of what the deal left to do.
    bool isTooFast = false;

    [[nodiscard]] bool isSolved() const { return status == Status::Solved; }
};

inline constexpr std::array attemptStatusNames{"playing", "solved", "ended", "void"};

/// A piece of a together round.
struct Placement {
    int round = 0;
    int slot = 0;
    int guest = 0;
};

using GuestAndRound = std::pair<int, int>;

/// A guest and an attempt are named by their places in these lists, which only grow.
struct PartyRecord {
    PartyState state;
    QList<Guest> guests;
    QList<RoundAttempt> attempts;
    QList<Placement> placements;
    std::map<GuestAndRound, Feedback> feedback;
    bool isPlaytest = false; ///< Then nobody is ranked, and guests may say what they think.
};

/// What has yet to be stored.
struct Changes {
    bool state = false;
    std::set<int> guests;
    std::set<int> attempts;
    std::set<GuestAndRound> feedback;
    QList<std::pair<int, QList<Event>>> events; ///< By attempt.
    qsizetype storedPlacements = 0;             ///< How many, from the first, are already stored.
};

} // namespace puzzlewright::party
