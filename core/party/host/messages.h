#pragma once

#include "core/party/host/wire.h"

#include <variant>

/// What comes in over a connection. docs/party-protocol.md describes it, and news.h has what goes out.
namespace puzzlewright::party {

enum class Role { Guest, Seat, Screen, Control };

inline constexpr std::array roleNames{"guest", "seat", "screen", "control"};

constexpr Spelling spellingOf(Role /*any*/)
{
    return roleNames;
}

namespace from_anyone {

/// A guest's secret is a token of its own making.
struct Hello {
    static constexpr auto type = "hello";
    Role role{};
    QString secret;
};
BOOST_DESCRIBE_STRUCT(Hello, (), (role, secret))

struct Ping {
    static constexpr auto type = "ping";
};
BOOST_DESCRIBE_STRUCT(Ping, (), ())

} // namespace from_anyone

namespace from_guest {

struct Join {
    static constexpr auto type = "join";
    QString name;
    QString team;
    std::optional<bool> asksIfTaken; ///< Or else a name that is taken gets a number.
};
BOOST_DESCRIBE_STRUCT(Join, (), (name, team, asksIfTaken))

/// To be a guest who joined in another browser.
struct Claim {
    static constexpr auto type = "claim";
    QString name;
    QString code; ///< If it is empty, the organiser is asked.
};
BOOST_DESCRIBE_STRUCT(Claim, (), (name, code))

struct ChooseTeam {
    static constexpr auto type = "team";
    QString team;
};
BOOST_DESCRIBE_STRUCT(ChooseTeam, (), (team))

/// The phone has loaded the rounds of this step.
struct Ready {
    static constexpr auto type = "ready";
    int step = 0;
};
BOOST_DESCRIBE_STRUCT(Ready, (), (step))

struct Start {
    static constexpr auto type = "start";
    int round = 0;
    int used = 0;
};
BOOST_DESCRIBE_STRUCT(Start, (), (round, used))

struct Play {
    static constexpr auto type = "play";
    int go = 0;
    int from = 0;
    QList<Event> events;
};
BOOST_DESCRIBE_STRUCT(Play, (), (go, from, events))

struct GiveUp {
    static constexpr auto type = "giveUp";
    int go = 0;
};
BOOST_DESCRIBE_STRUCT(GiveUp, (), (go))

struct Place {
    static constexpr auto type = "place";
    int piece = 0;
    int slot = 0;
};
BOOST_DESCRIBE_STRUCT(Place, (), (piece, slot))

struct GiveFeedback {
    static constexpr auto type = "feedback";
    int round = 0;
    int rating = 0;
    QString comment;
};
BOOST_DESCRIBE_STRUCT(GiveFeedback, (), (round, rating, comment))

using Message = std::variant<Join, Claim, ChooseTeam, Ready, Start, Play, GiveUp, Place, GiveFeedback>;

} // namespace from_guest

namespace from_control {

struct SetPlan {
    static constexpr auto type = "plan";
    QJsonObject plan;
};
BOOST_DESCRIBE_STRUCT(SetPlan, (), (plan))

struct Next {
    static constexpr auto type = "next";
    int step = 0;
    std::optional<bool> isSure; ///< Whether it may cut a round short. A script leaves it out, and is obeyed at once.
};
BOOST_DESCRIBE_STRUCT(Next, (), (step, isSure))

struct Redo {
    static constexpr auto type = "redo";
    int round = 0;
};
BOOST_DESCRIBE_STRUCT(Redo, (), (round))

struct Pause {
    static constexpr auto type = "pause";
    bool isOn = false;
};
BOOST_DESCRIBE_STRUCT(Pause, (), (isOn))

struct SetDoor {
    static constexpr auto type = "door";
    std::optional<bool> isOpen;
    std::optional<bool> approvesNames;
};
BOOST_DESCRIBE_STRUCT(SetDoor, (), (isOpen, approvesNames))

struct Rename {
    static constexpr auto type = "rename";
    int guest = 0;
    QString name;
    QString team;
};
BOOST_DESCRIBE_STRUCT(Rename, (), (guest, name, team))

struct SetStatus {
    static constexpr auto type = "status";
    QList<int> guests;
    Guest::Status status{};
};
BOOST_DESCRIBE_STRUCT(SetStatus, (), (guests, status))

struct Settle {
    static constexpr auto type = "settle";
    int claim = 0;
    bool isGranted = false;
};
BOOST_DESCRIBE_STRUCT(Settle, (), (claim, isGranted))

struct Export {
    static constexpr auto type = "export";
};
BOOST_DESCRIBE_STRUCT(Export, (), ())

using Message = std::variant<SetPlan, Next, Redo, Pause, SetDoor, Rename, SetStatus, Settle, Export>;

} // namespace from_control

using Message = std::variant<from_anyone::Hello, from_anyone::Ping, from_guest::Message, from_control::Message>;

inline constexpr int mostEventsInMessage = 100;

/// Takes any bytes at all. Nothing unless they are one well-formed message, with no number below zero.
[[nodiscard]] std::optional<Message> readMessage(const QByteArray& bytes);

} // namespace puzzlewright::party
