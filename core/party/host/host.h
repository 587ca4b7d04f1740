#pragma once

#include "core/party/host/feed.h"
#include "core/party/host/messages.h"
#include "core/party/host/round_files.h"
#include "core/party/party_store.h"

#include <memory>

namespace puzzlewright::party {

/// Holds a party's conversations: it checks who may say what, stores what follows, and only then tells anyone.
/// All of it runs on one thread.
class Host {
public:
    static constexpr Time tickPeriod{100};
    /// A step that a hand asks for sooner after the last is a double click, or was meant for the state before.
    static constexpr Time stepsApart{600};
    /// For each guest's code. After so many only the organiser can give the place back.
    static constexpr int mostGuesses = 5;

    using Prepared = Result<QList<RoundFiles>>;

    /// What the host needs of the program around it.
    struct Services {
        std::function<Time()> clock; ///< A steady one.
        /// Runs the work elsewhere, and then `done` on the host's thread.
        std::function<void(std::function<Prepared()> work, std::function<void(const Prepared&)> done)> inBackground;
        /// Told when the party can no longer be stored, and with an empty text when it can again. May be null.
        std::function<void(const QString& trouble)> onDiskTrouble;
    };

    /// Goes on from where the store has it.
    [[nodiscard]] static Result<std::unique_ptr<Host>> resume(const Pack& pack, PartyStore store, Services services);

    void connect(const std::shared_ptr<Peer>& peer);
    void receive(Peer& peer, const QByteArray& bytes);
    void disconnect(Peer& peer);
    /// Answers all that has been received. Calling it a little later lets many share one write to the disk.
    void flush();
    void tick();

    void invite(const QString& url);
    /// For the controls to show.
    void announce(const QStringList& notices) { m_notices << notices; }
    /// Empty if all has been stored.
    [[nodiscard]] const QString& diskTrouble() const { return m_diskTrouble; }
    /// A file of a round that has been opened. Null for any other address.
    [[nodiscard]] QByteArray file(const QString& address) const { return m_files.value(address); }
    [[nodiscard]] bool isPlaytest() const { return m_party.record().isPlaytest; }
    [[nodiscard]] const PartyStore& store() const { return m_store; }

private:
    /// One connection, and who is at its other end.
    struct Session {
        Feed feed;
        std::optional<Role> role;
        bool isDismissed = false;
        bool mayStep = false;
        Visitor visitor;
        QList<from_host::Answer> answers; ///< To commands, not yet sent.
        int readyAt = -1;
        int turn = 0; ///< Guests take turns to hear of their places.

        [[nodiscard]] bool isGuest() const { return role == Role::Guest || role == Role::Seat; }
        /// Brings a guest up to date. Does nothing for an organiser.
        void update(bool withState, bool withAllSlots = false);
    };

    Host(Party party, PartyStore store, PartySettings settings, Services services);

    void keepTime();
    [[nodiscard]] bool save();
    void adopt(int round, const RoundFiles& prepared);

    // Each is false if the connection may not say that.
    bool handle(Session& session, const from_anyone::Hello& hello);
    static bool handle(const Session& session, from_anyone::Ping ping);
    bool handle(Session& session, const from_guest::Message& message);
    bool handle(Session& session, const from_control::Message& message);

    // In host_guests.cpp.
    [[nodiscard]] Expected<int, Refusal> join(const Visitor& visitor, const from_guest::Join& request);
    /// Gives `Party::nobody` while the organiser is asked.
    [[nodiscard]] Expected<int, Refusal> claim(Visitor& visitor, const from_guest::Claim& request);
    bool settle(from_control::Settle verdict);
    void seat(Session& session, const Expected<int, Refusal>& guest);
    void dismiss(Session& session, Refusal why);

    // In host_organisers.cpp.
    [[nodiscard]] bool isReadyToStep() const;
    bool next(from_control::Next command);
    bool prepare(const QList<int>& rounds, std::function<void(const QList<Deal>&)> then);
    [[nodiscard]] from_host::ScreenState screenState() const;
    [[nodiscard]] from_host::Controls controls() const;
    void updateOrganisers(bool withRoster);

    Party m_party;
    PartyStore m_store;
    PartySettings m_settings;
    Services m_services;
    Reports m_reports{m_party};
    Files m_files;
    from_host::Invitation m_invitation;
    QStringList m_notices;

    std::unordered_map<Peer*, Session> m_sessions;
    QHash<int, Peer*> m_byGuest;
    std::set<Peer*> m_unanswered;
    QHash<int, int> m_guesses; ///< Wrong ones, by guest.
    int m_claims = 0;
    Time m_clock;
    Time m_nextStepAt{};
    qint64 m_ticks = 0;
    int m_connections = 0;
    int m_toldStep = -1;
    bool m_wasCommanded = false;
    bool m_isPreparing = false;
    QString m_roundTrouble;
    QString m_diskTrouble;
};

} // namespace puzzlewright::party
