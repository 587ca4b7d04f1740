#include "core/party/party_folder.h"

#include "core/base/places.h"
#include "core/formats/formats.h"
#include "core/pack/public_part.h"

#include <QDir>
#include <QLockFile>
#include <QRandomGenerator>

#include <algorithm>

namespace puzzlewright::party {
namespace {

struct PartyFolders {
    Q_DECLARE_TR_FUNCTIONS(PartyFolders)
};

} // namespace

QString usualPartiesPath()
{
    return userDataPath("puzzlewright/parties");
}

QList<PastParty> partiesIn(const QString& parent)
{
    QList<PastParty> parties;
    for (const QFileInfo& entry : QDir(parent).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        const PartyFolder folder{entry.absoluteFilePath()};
        if (const auto summary = PartyStore::open(folder.recordPath()).and_then(&PartyStore::summary)) {
            parties.append({*summary, folder});
        }
    }
    std::ranges::sort(parties, std::greater(), [](const PastParty& party) { return party.settings.begun; });
    return parties;
}

std::optional<PastParty> latestParty(const QString& parent, const Pack& pack, Venue venue)
{
    const QList<PastParty> parties = partiesIn(parent);
    const auto found =
        std::ranges::find(parties, originOf(pack, venue), [](const PastParty& party) { return party.settings.origin; });
    return found == parties.end() ? std::nullopt : std::optional(*found);
}

std::optional<PastParty> unfinishedParty(const QString& parent, const QString& title)
{
    const QList<PastParty> parties = partiesIn(parent);
    const auto found = std::ranges::find_if(
        parties, [&title](const PastParty& party) { return party.settings.title == title && party.guests > 0; });
    return found == parties.end() || found->isOver ? std::nullopt : std::optional(*found);
}

Result<PartyFolder> makeParty(const QString& parent, const Pack& pack, Venue venue, const Monitor& monitor)
{
    const Plan plan = usualPlan(pack, venue);
    if (plan.rounds.isEmpty()) {
        return failure(Error{PartyFolders::tr("A party needs a finished level, and no picture of more than %L1 pieces "
                                              "can be a round.")
                                 .arg(limits::piecesInRound)});
    }
    const PartySettings settings{pack.details.title, originOf(pack, venue), QDateTime::currentDateTime(), newSecret(),
                                 newSecret()};
    PartyFolder folder{QDir(parent).absoluteFilePath(settings.begun.toString("yyyy-MM-dd-HHmmss-zzz"))};
    // It holds the secrets, so only its owner may look.
    if (!QDir().mkpath(parent) || !QDir().mkdir(folder.path, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner)) {
        return failure(Error{PartyFolders::tr("The party's folder cannot be made here."), parent});
    }
    const Result<PartyFolder> made =
        renewPack(folder, pack, monitor)
            .and_then([&] { return PartyStore::create(folder.recordPath(), settings, plan); })
            .map([&folder](const PartyStore&) { return folder; });
    if (!made) {
        QDir(folder.path).removeRecursively();
    }
    return made;
}

Result<void> renewPack(const PartyFolder& folder, const Pack& pack, const Monitor& monitor)
{
    // The photos stay whole: this copy is the host's own, and a together round cuts them anew.
    return writePack(*formatNamed("pack"), withoutDesignWork(pack), folder.packPath(), {.monitor = monitor});
}

Result<void> deleteParty(const PartyFolder& folder)
{
    QLockFile lock(folder.lockPath());
    lock.setStaleLockTime(0);
    if (!lock.tryLock() && lock.error() == QLockFile::LockFailedError) {
        return failure(Error{PartyFolders::tr("This party is already being hosted.")});
    }
    lock.unlock();
    return QDir(folder.path).removeRecursively()
               ? Result<void>()
               : failure(Error{PartyFolders::tr("The party's folder cannot be written."), folder.path});
}

QByteArray newSecret()
{
    std::array<quint32, 4> words{};
    QRandomGenerator::system()->fillRange(words.data(), words.size());
    return QByteArray(reinterpret_cast<const char*>(words.data()), sizeof(words)).toHex();
}

} // namespace puzzlewright::party
