#include "core/party/party_rescue.h"

#include <QDir>

namespace puzzlewright::party {
namespace {

struct PartyRescue {
    Q_DECLARE_TR_FUNCTIONS(PartyRescue)
};

/// With the files in which SQLite keeps its latest changes.
constexpr std::array recordSuffixes{"", "-wal", "-shm"};

Result<void> storeRemains(const QString& path, const PartySettings& settings, const PartyStore::Remains& remains,
                          int port)
{
    const PartyRecord& record = remains.record;
    Changes all{.state = true, .events = remains.events};
    for (int guest = 0; guest < record.guests.size(); ++guest) {
        all.guests.insert(guest);
    }
    for (int attempt = 0; attempt < record.attempts.size(); ++attempt) {
        all.attempts.insert(attempt);
    }
    for (const auto& [place, feedback] : record.feedback) {
        all.feedback.insert(place);
    }
    for (const char* suffix : recordSuffixes) {
        QFile::remove(path + suffix);
    }
    return PartyStore::create(path, settings, record.state.plan).and_then([&](const PartyStore& store) {
        return store.setPort(port).and_then([&] { return store.save(record, all); });
    });
}

} // namespace

Result<QString> rescueParty(const PartyFolder& folder, const Pack& pack, Venue venue)
{
    const QString path = folder.recordPath();
    Result<PartyStore::Remains> remains = PartyStore::salvage(path, pack);
    if (!remains || remains->isWhole) {
        return remains.map([](const auto&) { return QString(); });
    }
    const PartyStore::Summary summary = remains->summary.value_or(PartyStore::Summary{newSettings(pack, venue)});
    if (remains->record.state.plan.rounds.isEmpty()) {
        remains->record.state.plan = usualPlan(pack, venue);
    }
    QString kept = folder.path + "/damaged.sqlite";
    for (int number = 2; QFile::exists(kept); ++number) {
        kept = folder.path + QString("/damaged-%1.sqlite").arg(number);
    }
    const QString fresh = folder.path + "/rescued.sqlite";
    return storeRemains(fresh, summary.settings, *remains, summary.port).and_then([&]() -> Result<QString> {
        for (const char* suffix : recordSuffixes) {
            QFile::rename(path + suffix, kept + suffix);
        }
        if (!QFile::rename(fresh, path)) {
            return failure(Error{PartyRescue::tr("The party's folder cannot be written."), folder.path});
        }
        const auto results = std::ranges::count_if(remains->record.attempts, &RoundAttempt::isSolved);
        return PartyRescue::tr(
                   "This party's record was damaged, and it goes on with what could be read. Guests: %1. Wins: %2. "
                   "Please check the rounds and the guests. The damaged file is kept as %3.")
            .arg(QString::number(remains->record.guests.size()), QString::number(results),
                 QDir::toNativeSeparators(kept));
    });
}

} // namespace puzzlewright::party
