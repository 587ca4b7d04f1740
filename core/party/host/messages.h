#pragma once

#include "core/party/party_record.h"

#include <variant>

/// What comes in over a connection. docs/party-protocol.md has the JSON.
namespace puzzlewright::party {

enum class Role { Guest, Seat, Screen, Control };

inline constexpr std::array roleNames{"guest", "seat", "screen", "control"};

namespace from_anyone {

/// A guest's secret is a token of its own making.
struct Hello {
    Role role = Role::Guest;
    QByteArray secret;
};
struct Ping {};

} // namespace from_anyone

namespace from_guest {

struct Join {
    QString name;
    QString team;
};
/// The phone has loaded the rounds of this step.
struct Ready {
    int step = 0;
};
struct Start {
    int round = 0;
    int used = 0;
};
struct Play {
    int attempt = 0;
    int from = 0;
    QList<Event> events;
};
struct GiveUp {
    int attempt = 0;
};
struct Place {
    int piece = 0;
    int slot = 0;
};
struct GiveFeedback {
    int round = 0;
    int rating = 0;
    QString comment;
};

using Message = std::variant<Join, Ready, Start, Play, GiveUp, Place, GiveFeedback>;

} // namespace from_guest

namespace from_control {

struct SetPlan {
    QJsonObject plan;
};
struct Next {
    int step = 0;
};
struct Redo {
    int round = 0;
};
struct Pause {
    bool isOn = false;
};
struct SetDoor {
    bool isOpen = false;
    bool approvesNames = false;
};
struct Rename {
    int guest = 0;
    QString name;
    QString team;
};
struct SetStatus {
    QList<int> guests;
    Guest::Status status = Guest::Status::Waiting;
};
struct Export {};

using Message = std::variant<SetPlan, Next, Redo, Pause, SetDoor, Rename, SetStatus, Export>;

} // namespace from_control

using Message = std::variant<from_anyone::Hello, from_anyone::Ping, from_guest::Message, from_control::Message>;

inline constexpr int mostEventsInMessage = 100;

/// Takes any bytes at all. Nothing unless they are one well-formed message, with no number below zero.
[[nodiscard]] std::optional<Message> readMessage(const QByteArray& bytes);

} // namespace puzzlewright::party
