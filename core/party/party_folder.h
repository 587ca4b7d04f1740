#pragma once

#include "core/base/monitor.h"
#include "core/party/party_store.h"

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
};

[[nodiscard]] QString usualPartiesPath();
/// The latest first. One that cannot be read is left out.
[[nodiscard]] QList<PastParty> partiesIn(const QString& parent);
/// The latest party with exactly this pack's puzzles.
[[nodiscard]] std::optional<PastParty> latestParty(const QString& parent, const Pack& pack, Venue venue);
/// The latest party with that title, if it has guests and no podium yet.
[[nodiscard]] std::optional<PastParty> unfinishedParty(const QString& parent, const QString& title);

/// With the usual plan. The pack's title is the party's.
[[nodiscard]] Result<PartyFolder> makeParty(const QString& parent, const Pack& pack, Venue venue,
                                            const Monitor& monitor = {});
/// For a party of the same puzzles, which takes on the pack's present titles and look.
[[nodiscard]] Result<void> renewPack(const PartyFolder& folder, const Pack& pack, const Monitor& monitor = {});

/// Fails while it is being hosted.
[[nodiscard]] Result<void> deleteParty(const PartyFolder& folder);

/// 128 random bits, in hexadecimal.
[[nodiscard]] QByteArray newSecret();

} // namespace puzzlewright::party
