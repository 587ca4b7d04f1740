#pragma once

#include "core/party/party_record.h"
#include "core/store/database.h"

#include <QCoreApplication>

namespace puzzlewright::party {

/// Fixed when a party is made.
struct PartySettings {
    QString title;
    QByteArray origin;
    QDateTime begun;
    QByteArray controlSecret;
    QByteArray screenSecret;
};

/// The same for parties of the same puzzles at the same kind of venue.
[[nodiscard]] QByteArray originOf(const Pack& pack, Venue venue);

/// One party in one SQLite file. Use it on the thread that opened it.
class PartyStore {
    Q_DECLARE_TR_FUNCTIONS(PartyStore)

public:
    struct Summary {
        PartySettings settings;
        bool isOver = false;
        int guests = 0;
        int port = 0;      ///< On which it last listened.
        QDateTime savedAt; ///< When its clock was last stored.
    };

    /// What could be read of a record. It is sound in itself: stand-ins fill its gaps.
    struct Remains {
        PartyRecord record; ///< With no plan, if that is lost.
        bool isWhole = true;
        std::optional<Summary> summary;
        QList<std::pair<int, QList<Event>>> events;
    };

    /// Reads past any damage. Fails if nothing reads, or if a newer build wrote the file.
    [[nodiscard]] static Result<Remains> salvage(const QString& path, const Pack& pack);
    [[nodiscard]] static Result<PartyStore> create(const QString& path, const PartySettings& settings,
                                                   const Plan& plan);
    [[nodiscard]] static Result<PartyStore> open(const QString& path);

    [[nodiscard]] Result<Summary> summary() const;
    /// Looks at every page of the file, also at those that `load` does not need.
    [[nodiscard]] Result<void> check() const;
    [[nodiscard]] Result<PartyRecord> load(const Pack& pack) const;
    [[nodiscard]] QList<Event> eventsOf(int attempt) const;
    /// Stores the party's clock too. Once it returns, the changes survive a kill, and results even a power cut.
    [[nodiscard]] Result<void> save(const PartyRecord& record, const Changes& changes) const;
    [[nodiscard]] Result<void> setPort(int port) const;

private:
    explicit PartyStore(const QString& path)
        : m_database(path)
    {
    }

    [[nodiscard]] Error damage() const;
    [[nodiscard]] Result<void> checkVersion() const;
    [[nodiscard]] Remains read(const Pack& pack) const;

    Database m_database;
};

} // namespace puzzlewright::party
