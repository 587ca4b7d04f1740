#include "core/party/party_playtest.h"

#include "core/formats/formats.h"

#include <QCryptographicHash>
#include <QFileInfo>

namespace puzzlewright::party {
namespace {

playtest::Tester testerOf(const Guest& guest)
{
    return {QCryptographicHash::hash(guest.token, QCryptographicHash::Sha256).first(16).toHex(), guest.name};
}

playtest::Playtest playtestIn(const PartyStore& store, const PartyRecord& record, const Pack& pack, bool goesOn)
{
    const PartyState& state = record.state;
    const auto levelIn = [&](int round) -> const Level& { return pack.levels[state.plan.rounds[round].level]; };
    playtest::Playtest playtest{pack.details.title};
    QList<PuzzleKey> keys;
    for (int round = 0; round < state.deals.size(); ++round) {
        keys << levelIn(round).key();
        playtest.addBoardOf(levelIn(round));
    }
    for (int id = 0; id < record.attempts.size(); ++id) {
        const RoundAttempt& attempt = record.attempts[id];
        const Guest& guest = record.guests[attempt.guest];
        const Level& level = levelIn(attempt.round);
        const Deal& deal = state.deals[attempt.round];
        // A redone round's deal is gone, and a countdown begins an attempt for a phone in a pocket too.
        if (const QList<Event> events = store.eventsOf(id);
            guest.isIn() && attempt.status != RoundAttempt::Status::Void && !events.isEmpty()) {
            playtest.trials.append({testerOf(guest),
                                    level.id,
                                    level.title,
                                    {keys[attempt.round], deal.seed, deal.lookalikes, {}, events},
                                    goesOn && attempt.status == RoundAttempt::Status::Playing});
        }
    }
    for (const auto& [place, feedback] : record.feedback) {
        if (const auto [guest, round] = place; record.guests[guest].isIn()) {
            playtest.reviews.append(
                {testerOf(record.guests[guest]), levelIn(round).id, levelIn(round).title, keys[round], feedback});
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
            return store.load(levels).map([&](const PartyRecord& record) {
                // A playtest waits for its testers. A contest that nobody hosts has been broken off.
                return playtestIn(store, record, levels, record.isPlaytest || QFileInfo::exists(folder.lockPath()));
            });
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
