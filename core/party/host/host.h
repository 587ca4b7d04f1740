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

    using Prepared = Result<QList<RoundFiles>>;

    /// What the host needs of the program around it.
    struct Services {
        std::function<Time()> clock; ///< A steady one.
        /// Runs the work elsewhere, and then `done` on the host's thread.
        std::function<void(std::function<Prepared()> work, std::function<void(const Prepared&)> done)> inBackground;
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
        QByteArray token;
        int guest = Party::nobody;
        int readyAt = -1;
        int turn = 0; ///< Guests take turns to hear of their places.

        [[nodiscard]] bool isGuest() const { return role == Role::Guest || role == Role::Seat; }
        /// Brings a guest up to date. Does nothing for an organiser.
        void update(bool withState);
    };

    Host(Party party, PartyStore store, PartySettings settings, Services services);

    void keepTime();
    [[nodiscard]] bool save();
    void adopt(int round, const RoundFiles& prepared);

    bool handle(Session& session, const from_anyone::Hello& hello);
    static bool handle(const Session& session, from_anyone::Ping ping);
    bool handle(Session& session, const from_guest::Message& message);
    bool handle(Session& session, const from_control::Message& message);
    void join(Session& session, const from_guest::Join& request);
    void seat(Session& session, int guest);
    void dismiss(Session& session, Refusal why);
    void next(int step);
    void prepare(const QList<int>& rounds, std::function<void(const QList<Deal>&)> then);

    void updateOrganisers(bool withRoster);

    Party m_party;
    PartyStore m_store;
    PartySettings m_settings;
    Services m_services;
    Reports m_reports{m_party};
    Files m_files;
    QJsonObject m_invitation = invitationTo({});

    std::unordered_map<Peer*, Session> m_sessions;
    QHash<int, Peer*> m_byGuest;
    std::set<Peer*> m_unanswered;
    Time m_clock;
    qint64 m_ticks = 0;
    int m_connections = 0;
    int m_toldStep = -1;
    bool m_wasCommanded = false;
    bool m_isPreparing = false;
    QString m_roundTrouble;
    QString m_diskTrouble;
};

} // namespace puzzlewright::party
