#pragma once

#include "core/party/host/wire.h"

/// What the host says. resources/web/party/types.d.ts has the same for the pages, and a test holds the two together.
namespace puzzlewright::party {

BOOST_DESCRIBE_STRUCT(Round, (), (level, pace, seconds, attempts, aids))
BOOST_DESCRIBE_STRUCT(Plan, (), (rounds, teams, openMinutes))

inline constexpr std::array actionNames{"open", "start", "end", "podium", "none"};

constexpr Spelling spellingOf(Action /*any*/)
{
    return actionNames;
}

namespace from_host {

struct Pong {
    static constexpr auto type = "pong";
};
BOOST_DESCRIBE_STRUCT(Pong, (), ())

struct Refused {
    static constexpr auto type = "refused";
    Refusal why{};
};
BOOST_DESCRIBE_STRUCT(Refused, (), (why))

/// How a guest stands in one round, or in several.
struct Score {
    int guest = 0;
    QString name;
    int solved = 0;
    Time time{};
    int pieces = 0;
    std::optional<int> place; ///< Not in a playtest, nor are points.
    std::optional<int> points;
    std::optional<int> moves; ///< Of the best attempt at one round, as is the progress.
    std::optional<int> progress;
    std::optional<int> gained;      ///< In a total, by the rounds whose results are shown.
    std::optional<int> formerPlace; ///< Before those, if anybody had points then.
};
BOOST_DESCRIBE_STRUCT(Score, (),
                      (guest, name, solved, time, pieces, place, points, moves, progress, gained, formerPlace))

struct Opinion {
    int rating = 0;
    QString comment;
};
BOOST_DESCRIBE_STRUCT(Opinion, (), (rating, comment))

struct StagedRound : Round {
    int index = 0;
    QString title;
    QString kind;
    QString key;
    QString file;
    int pieces = 0;
};
BOOST_DESCRIBE_STRUCT(StagedRound, (Round), (index, title, kind, key, file, pieces))

/// What guests and organisers are told alike. The party's time is added as it is sent.
struct State {
    static constexpr auto type = "state";
    Phase phase{};
    int step = 0;
    bool isPaused = false;
    bool isPlaytest = false;
    bool isDoorOpen = false;
    Time startsAt{};
    Time endsAt{};
    int roundCount = 0;
    int guestCount = 0;
    std::optional<QString> message;
    std::optional<Time> builtIn;
};
BOOST_DESCRIBE_STRUCT(State, (),
                      (phase, step, isPaused, isPlaytest, isDoorOpen, startsAt, endsAt, roundCount, guestCount, message,
                       builtIn))

// To a guest.

struct GuestRound : StagedRound {
    int used = 0;
    bool mayStart = false;
    bool mayGiveFeedback = false;
    std::optional<Score> result;
    std::optional<Opinion> feedback;
};
BOOST_DESCRIBE_STRUCT(GuestRound, (StagedRound), (used, mayStart, mayGiveFeedback, result, feedback))

struct Self {
    QString name;
    QString team;
    Guest::Status status{};
    QString code; ///< Brings the guest back in another browser.
};
BOOST_DESCRIBE_STRUCT(Self, (), (name, team, status, code))

struct OwnAttempt {
    int id = 0;
    int round = 0;
    Time startedAt{};
    Time endsAt{};
};
BOOST_DESCRIBE_STRUCT(OwnAttempt, (), (id, round, startedAt, endsAt))

struct OwnClaim {
    int id = 0;
    QString name;
};
BOOST_DESCRIBE_STRUCT(OwnClaim, (), (id, name))

struct GuestState : State {
    std::optional<QStringList> teams; ///< While one is to be chosen.
    bool mayChooseTeam = false;
    std::optional<OwnClaim> claim;
    std::optional<Self> guest;
    std::optional<QList<GuestRound>> rounds;
    std::optional<OwnAttempt> go;
    std::optional<Score> total;
    std::optional<int> teamPlace;
};
BOOST_DESCRIBE_STRUCT(GuestState, (State), (teams, mayChooseTeam, claim, guest, rounds, go, total, teamPlace))

struct Game {
    static constexpr auto type = "game";
    int go = 0;
    int heard = 0;
    QJsonObject attempt;
};
BOOST_DESCRIBE_STRUCT(Game, (), (go, heard, attempt))

struct Ack {
    static constexpr auto type = "ack";
    int go = 0;
    int heard = 0;
};
BOOST_DESCRIBE_STRUCT(Ack, (), (go, heard))

struct Hand {
    static constexpr auto type = "hand";
    int from = 0; ///< How many filled slots the guest has been told of before.
    QList<int> filled;
    QList<int> pieces;
};
BOOST_DESCRIBE_STRUCT(Hand, (), (from, filled, pieces))

// To the screen and the controls.

struct NextStep {
    Action action{};
    int round = 0;
    int step = 0;
    bool cutsShort = false;
    bool isReady = false;
};
BOOST_DESCRIBE_STRUCT(NextStep, (), (action, round, step, cutsShort, isReady))

struct ScreenRound : StagedRound {
    int solvers = 0;
    std::optional<Score> best;
};
BOOST_DESCRIBE_STRUCT(ScreenRound, (StagedRound), (solvers, best))

struct TeamScore {
    QString name;
    int place = 0;
    int points = 0;
};
BOOST_DESCRIBE_STRUCT(TeamScore, (), (name, place, points))

/// Of all the rounds on the stage.
struct Live {
    qint64 moves = 0;
    qint64 feedbackAt = 0;
    int playing = 0;
    int solvers = 0;
    int awaited = 0;
    QList<int> filled;
    QList<Score> leaders;
};
BOOST_DESCRIBE_STRUCT(Live, (), (moves, feedbackAt, playing, solvers, awaited, filled, leaders))

struct ScreenState : State {
    QList<ScreenRound> rounds;
    QStringList names;
    QList<Score> totals;
    QList<TeamScore> teams;
    std::optional<Live> live;
    int ready = 0;
    int online = 0;
    NextStep next;
    bool mayPause = false;
    bool mayStep = false; ///< This connection may send `next` and `pause`.
};
BOOST_DESCRIBE_STRUCT(ScreenState, (State),
                      (rounds, names, totals, teams, live, ready, online, next, mayPause, mayStep))

/// Empty while nothing listens.
struct Invitation {
    static constexpr auto type = "invitation";
    QString url;
    QString address;
    QStringList code; ///< The QR code, as rows of 0 and 1.
};
BOOST_DESCRIBE_STRUCT(Invitation, (), (url, address, code))

struct Replay {
    static constexpr auto type = "replay";
    int go = 0;
    int round = 0;
    QJsonObject attempt;
};
BOOST_DESCRIBE_STRUCT(Replay, (), (go, round, attempt))

// To the controls.

struct OpenClaim : OwnClaim {
    int guest = 0;
    bool isHere = false; ///< The guest is connected, so the claim may well be false.
};
BOOST_DESCRIBE_STRUCT(OpenClaim, (OwnClaim), (guest, isHere))

struct Controls {
    static constexpr auto type = "controls";
    Plan plan;
    int opened = 0;
    QList<bool> mayRedo;
    bool isDoorOpen = false;
    bool approvesNames = false;
    bool isPreparing = false;
    QString roundTrouble;
    QString diskTrouble;
    QStringList notices;
    QList<OpenClaim> claims;
};
BOOST_DESCRIBE_STRUCT(Controls, (),
                      (plan, opened, mayRedo, isDoorOpen, approvesNames, isPreparing, roundTrouble, diskTrouble,
                       notices, claims))

struct Entry {
    static constexpr bool isRow = true;
    QString name;
    QString team;
    Guest::Status status{};
    int points = 0; ///< In a playtest, the levels solved.
    bool isHere = false;
    bool isTooFast = false;
};
BOOST_DESCRIBE_STRUCT(Entry, (), (name, team, status, points, isHere, isTooFast))

struct Roster {
    static constexpr auto type = "roster";
    QList<Entry> guests;
};
BOOST_DESCRIBE_STRUCT(Roster, (), (guests))

struct PaceChoice {
    Pace pace{};
    Aids aids;
};
BOOST_DESCRIBE_STRUCT(PaceChoice, (), (pace, aids))

struct Choice {
    static constexpr bool isRow = true;
    int row = 0;
    QString title;
    QString kind;
    int seconds = 0;
    Aids aids;
    Round usual;
    QList<PaceChoice> paces;
};
BOOST_DESCRIBE_STRUCT(Choice, (), (row, title, kind, seconds, aids, usual, paces))

struct Levels {
    static constexpr auto type = "levels";
    QList<Choice> levels;
};
BOOST_DESCRIBE_STRUCT(Levels, (), (levels))

struct Csv {
    static constexpr auto type = "csv";
    QString base64;
};
BOOST_DESCRIBE_STRUCT(Csv, (), (base64))

/// It comes after the news of what the command has changed.
struct Answer {
    static constexpr auto type = "answer";
    QString command;
    bool isAccepted = false;
};
BOOST_DESCRIBE_STRUCT(Answer, (), (command, isAccepted))

} // namespace from_host
} // namespace puzzlewright::party
