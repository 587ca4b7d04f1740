#pragma once

#include "core/base/monitor.h"
#include "core/party/party_store.h"

class QLockFile;

/// Each party has a folder, with its record and a copy of its pack, so that it opens whatever becomes of the pack.
namespace puzzlewright::party {

struct PartyFolder {
    QString path;

    [[nodiscard]] QString recordPath() const { return path + "/party.sqlite"; }
    [[nodiscard]] QString packPath() const { return path + "/levels.pwpack"; }
    [[nodiscard]] QString lockPath() const { return path + "/host.lock"; }
};

struct PastParty : PartyStore::Summary {
    PartyFolder folder;
    bool isDamaged = false; ///< Then it has only a date, and its folder's name for a title.
};

struct FoundParty {
    PartyFolder folder;
    bool isNew = true;
    bool goesOn = false;                 ///< It has guests.
    std::optional<PastParty> unfinished; ///< Beside a new party: one of the same title, but with other puzzles.
    QStringList notices;                 ///< What the organiser must be told of the choice.
};

/// What becomes of a party that has reached its podium.
enum class Finished { Reopen, Leave };

[[nodiscard]] QString usualPartiesPath();
/// The last that was made comes first, whatever the clock said then.
[[nodiscard]] QList<PastParty> partiesIn(const QString& parent);

/// The latest party of the pack's puzzles, which takes on its present titles and look, or else a new one.
[[nodiscard]] Result<FoundParty> partyFor(const QString& parent, const Pack& pack, Venue venue, Finished finished,
                                          const Monitor& monitor = {});
/// With the usual plan. The pack's title is the party's.
[[nodiscard]] Result<PartyFolder> makeParty(const QString& parent, const Pack& pack, Venue venue,
                                            const Monitor& monitor = {});
[[nodiscard]] PartySettings newSettings(const Pack& pack, Venue venue);

/// `lock` is at the folder's `lockPath`. Whoever changes a party holds it.
[[nodiscard]] Result<void> takeLock(QLockFile& lock, const PartyFolder& folder);
/// Fails while it is being hosted.
[[nodiscard]] Result<void> deleteParty(const PartyFolder& folder);

/// 128 random bits, in hexadecimal.
[[nodiscard]] QByteArray newSecret();

} // namespace puzzlewright::party
