#pragma once

#include "core/party/referee.h"
#include "core/party/shared_picture.h"

#include <QHash>
#include <QSet>

#include <unordered_map>

namespace puzzlewright::party {

enum class Refusal { Closed, Full, Name, Secret, Elsewhere, Taken, Unknown, Code, Guesses, Declined };

inline constexpr std::array refusalNames{"closed", "full",    "name", "secret",  "elsewhere",
                                         "taken",  "unknown", "code", "guesses", "declined"};

/// What the organiser's next step does.
enum class Action { Open, Start, End, Podium, None };

enum class Presence { Away, Phone, Seat };

/// A party's rules. It knows no network, no disk and no clock of its own. What it refuses changes nothing.
class Party {
public:
    static constexpr Time countdown{4000};
    static constexpr int nobody = -1;

    using Logs = std::function<QList<Event>(int attempt)>;

    /// `logs` gives the events of each attempt that is still being played.
    Party(Pack pack, PartyRecord record, const Logs& logs = {});

    [[nodiscard]] const Pack& pack() const { return m_pack; }
    [[nodiscard]] const PartyRecord& record() const { return m_record; }
    [[nodiscard]] const PartyState& state() const { return m_record.state; }
    [[nodiscard]] const Changes& changes() const { return m_changes; }
    void noteStored() { m_changes = {.storedPlacements = m_record.placements.size()}; }

    /// Only for a round that has been opened.
    [[nodiscard]] Level levelIn(int round) const;
    [[nodiscard]] int guestWith(const QByteArray& token) const { return m_byToken.value(token, nobody); }
    /// By a name that looks the same.
    [[nodiscard]] int guestNamed(const QString& name) const;
    [[nodiscard]] Presence presenceOf(int guest) const { return m_presence.value(guest); }
    /// The guest's attempts that are not void, the earliest first.
    [[nodiscard]] QList<int> attemptsOf(int guest, int round) const { return m_attempts.value({guest, round}); }
    /// The attempt that the guest is playing, or `nobody`.
    [[nodiscard]] int attemptOf(int guest) const { return m_playing.value(guest, nobody); }
    /// Playing an attempt, or in a together round.
    [[nodiscard]] bool isBusy(int guest) const { return m_picture || attemptOf(guest) != nobody; }
    [[nodiscard]] bool isStaged(int round) const { return round >= state().first && round < state().end; }
    /// How many guests were there in the countdown, but have not come back to play.
    [[nodiscard]] int awaitedCount() const;
    /// Only for an attempt that is being played.
    [[nodiscard]] const Referee& refereeOf(int attempt) const { return m_referees.at(attempt); }
    /// Null unless a together round is being played.
    [[nodiscard]] const SharedPicture* picture() const { return m_picture ? &*m_picture : nullptr; }

    void elapse(Time time);
    /// Guests may have played on while the host was down, so `downtime` counts on their clocks, but against no limit.
    void allowFor(Time downtime);
    /// Does what is due: starts, deadlines, dealing, and the round's end.
    void tick();

    // What guests do.

    /// The same token gives the same guest.
    Expected<int, Refusal> join(const QByteArray& token, const QString& name, const QString& team);
    /// One that is nobody's yet. It takes the place of the last that was added.
    void addToken(int guest, const QByteArray& token);
    void setPresence(int guest, Presence presence);
    [[nodiscard]] bool mayChooseTeam(int guest) const;
    void chooseTeam(int guest, const QString& team);
    /// A countdown's first attempt begins by itself.
    [[nodiscard]] bool mayStart(int guest, int round) const;
    /// Begins another attempt, if the guest has had exactly `used`, so that a repeated request does nothing.
    void start(int guest, int round, int used);
    void giveUp(int guest, int attempt);
    /// Events are numbered from `from`, and those heard before are passed over. They get the party's time.
    void play(int guest, int attempt, int from, QList<Event> events);
    void place(int guest, int piece, int slot);
    /// In a playtest, on a round that has been opened.
    [[nodiscard]] bool mayGiveFeedback(int guest, int round) const;
    /// It replaces what the guest said before.
    void giveFeedback(int guest, int round, const Feedback& feedback);

    // What the organiser does. False means refused.

    /// Rounds that have been opened must stay as they are. A playtest has no races. A team whose name is changed in its
    /// place keeps its members.
    bool setPlan(Plan plan);
    [[nodiscard]] Action nextAction() const;
    /// The next step would end a round that somebody could still play.
    [[nodiscard]] bool wouldCutShort() const;
    /// The rounds that `open` needs deals for.
    [[nodiscard]] QList<int> roundsToOpen() const;
    void open(const QList<Deal>& deals);
    void advance();
    [[nodiscard]] bool mayRedo(int round) const;
    void redo(int round, const Deal& deal);
    [[nodiscard]] bool mayPause() const { return state().phase == Phase::Playing; }
    bool setPaused(bool isPaused);
    void setDoor(bool isOpen, bool approvesNames);
    bool rename(int guest, const QString& name, const QString& team);
    /// A guest's game waits until its round or its time ends, so that a removal can be undone.
    bool setStatus(const QList<int>& guests, Guest::Status status);

private:
    [[nodiscard]] bool isRunning() const;
    [[nodiscard]] bool isGuest(int guest) const { return guest >= 0 && guest < m_record.guests.size(); }
    [[nodiscard]] QString freeName(const QString& name, int owner) const;
    [[nodiscard]] bool isEveryoneDone() const;
    void moveMembers(const QStringList& from, const QStringList& to);
    PartyState& amend();
    void enter(Phase phase);
    void stage(int first, int end);
    void beginPlay();
    void layOutPicture();
    void begin(int guest, int round);
    Referee& appointReferee(int attempt);
    void close(int attempt, RoundAttempt::Status status);

    Pack m_pack;
    PartyRecord m_record;
    Changes m_changes;
    QHash<QByteArray, int> m_byToken;
    QHash<QString, int> m_byName; ///< By `lookOf`.
    QSet<int> m_expected;         ///< Were there in the countdown of this round.
    QHash<int, Presence> m_presence;
    QHash<std::pair<int, int>, QList<int>> m_attempts;
    QHash<int, int> m_playing;
    std::unordered_map<int, Referee> m_referees;
    std::optional<SharedPicture> m_picture;
};

} // namespace puzzlewright::party
