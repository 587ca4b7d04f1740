#pragma once

#include "core/pack/pack.h"
#include "core/play/attempt.h"

namespace puzzlewright::party {

enum class Pace {
    Countdown, ///< Everyone starts at one signal.
    Own,       ///< Such rounds that follow each other are open at once, and each guest starts when ready.
    Together,  ///< One jigsaw for the whole room. It gives no points.
};

/// As messages and the database spell them, in the order of `Pace`.
inline constexpr std::array paceNames{"countdown", "own", "together"};

struct Round {
    int level = 0; ///< Its row in the pack.
    Pace pace = Pace::Countdown;
    int seconds = 0;  ///< For the round, or at one's own pace for each attempt. 0 for no limit.
    int attempts = 1; ///< The best counts.
    Aids aids;

    bool operator==(const Round&) const = default;
};

struct Plan {
    static constexpr int mostRounds = 30;
    static constexpr int mostAttempts = 9;
    static constexpr int mostTeams = 50;
    static constexpr int mostSeconds = 7200;
    static constexpr int mostOpenMinutes = 20'160;

    QList<Round> rounds;
    QStringList teams;
    int openMinutes = 0; ///< For the rounds at one's own pace. 0 until the organiser ends them.

    /// The rounds that are played at the same time as `first` end before this one.
    [[nodiscard]] int endOfStage(int first) const;

    bool operator==(const Plan&) const = default;
};

/// It can be played, and has few enough pieces for a phone.
[[nodiscard]] bool suitsParty(const Level& level);
/// The aids that an organiser may allow.
[[nodiscard]] Aids aidsFor(const Level& level, Pace pace = Pace::Countdown);
[[nodiscard]] QList<Pace> pacesFor(const Level& level);

enum class Venue {
    Phones,
    OneSeat,
    Playtest, ///< On phones, with all levels open at once and no hurry.
};

[[nodiscard]] Round usualRound(const Pack& pack, int level, Venue venue = Venue::Phones);
/// A round for each of the first levels that suit a party; no rounds if none does.
[[nodiscard]] Plan usualPlan(const Pack& pack, Venue venue);

/// What a together round asks of its cut, so that every phone gets a piece.
[[nodiscard]] int piecesFor(const Level& level, int phones);
/// What a round plays: the level, or for a together round its picture as a jigsaw of about so many pieces.
[[nodiscard]] Level levelOf(const Pack& pack, const Round& round, int pieces);

[[nodiscard]] QJsonObject toJson(const Round& round);
[[nodiscard]] QJsonObject toJson(const Plan& plan);
/// Numbers are brought into their ranges. Nothing if a round is none of this pack's.
[[nodiscard]] std::optional<Plan> planFromJson(const QJsonObject& object, const Pack& pack);

} // namespace puzzlewright::party
