#include "core/party/party_playtest.h"

#include "core/formats/formats.h"

#include <QCryptographicHash>
#include <QFileInfo>

namespace puzzlewright::party {
namespace {

playtest::Playtest trialsIn(const PartyStore& store, const PartyRecord& record, const Pack& pack)
{
    const PartyState& state = record.state;
    QList<PuzzleKey> keys;
    for (const Round& round : state.plan.rounds.first(state.deals.size())) {
        keys << pack.levels[round.level].key();
    }
    playtest::Playtest playtest{pack.details.title};
    for (int id = 0; id < record.attempts.size(); ++id) {
        const RoundAttempt& attempt = record.attempts[id];
        const Guest& guest = record.guests[attempt.guest];
        const Level& level = pack.levels[state.plan.rounds[attempt.round].level];
        const Deal& deal = state.deals[attempt.round];
        // A redone round's deal is gone, and a countdown begins an attempt for a phone in a pocket too.
        if (const QList<Event> events = store.eventsOf(id);
            guest.isIn() && attempt.status != RoundAttempt::Status::Void && !events.isEmpty()) {
            const QString tester = QCryptographicHash::hash(guest.token, QCryptographicHash::Sha256).first(16).toHex();
            playtest.trials.append({{tester, guest.name},
                                    level.id,
                                    level.title,
                                    {keys[attempt.round], deal.seed, deal.lookalikes, {}, events}});
        }
    }
    return playtest;
}

} // namespace

Result<playtest::Playtest> playtestOf(const PartyFolder& folder, const std::optional<Pack>& pack)
{
    return PartyStore::open(folder.recordPath()).and_then([&](const PartyStore& store) {
        const Result<Pack> own =
            pack ? *pack : readPack(folder.packPath()).map([](const OpenedPack& opened) { return opened.pack; });
        return own.and_then([&](const Pack& levels) {
            return store.load(levels).map([&](const PartyRecord& record) { return trialsIn(store, record, levels); });
        });
    });
}

bool holdsAttempts(const QString& path)
{
    // A browser may add a number or another suffix to a download.
    return QFileInfo(path).fileName().contains(playtest::suffix, Qt::CaseInsensitive) ||
           QFileInfo::exists(PartyFolder{path}.recordPath());
}

Result<playtest::Playtest> readAttempts(const QString& path)
{
    return QFileInfo(path).isDir() ? playtestOf({path}) : playtest::readPlaytest(path);
}

} // namespace puzzlewright::party
