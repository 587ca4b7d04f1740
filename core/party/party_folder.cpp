#include "core/party/party_folder.h"

#include "core/base/places.h"
#include "core/formats/formats.h"
#include "core/pack/public_part.h"
#include "core/party/party_rescue.h"

#include <QDir>
#include <QLockFile>
#include <QRandomGenerator>
#include <QTimeZone>

#include <algorithm>

namespace puzzlewright::party {
namespace {

struct PartyFolders {
    Q_DECLARE_TR_FUNCTIONS(PartyFolders)
};

constexpr auto folderNameFormat = u"yyyy-MM-dd-HHmmss-zzz";

/// A clock's reading as it is written, so that no time zone can change the order.
QDateTime asWritten(const QDateTime& time)
{
    return {time.date(), time.time(), QTimeZone::utc()};
}

/// Invalid for a folder that somebody has named.
QDateTime timeInName(const QString& name)
{
    return {QDate::fromString(name.left(10), Qt::ISODate), QTime::fromString(name.mid(11), "HHmmss-zzz"),
            QTimeZone::utc()};
}

/// By the clock, but after all that are there, since the names keep the parties in order.
QString nextFolderName(const QString& parent, const QDateTime& now)
{
    QDateTime time = asWritten(now);
    for (const QString& name : QDir(parent).entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        if (const QDateTime earlier = timeInName(name); earlier.isValid()) {
            time = std::max(time, earlier.addMSecs(1));
        }
    }
    return time.toString(folderNameFormat);
}

PastParty pastPartyIn(const PartyFolder& folder)
{
    const auto summary = PartyStore::open(folder.recordPath()).and_then(&PartyStore::summary);
    const PartySettings unknown{.title = QDir(folder.path).dirName(),
                                .begun = QFileInfo(folder.packPath()).lastModified()};
    return {summary.value_or(PartyStore::Summary{unknown}), folder, !summary};
}

Result<void> copyPack(const PartyFolder& folder, const Pack& pack, const Monitor& monitor)
{
    // The photos stay whole: this copy is the host's own, and a together round cuts them anew.
    return writePack(*formatNamed("pack"), withoutDesignWork(pack), folder.packPath(), {.monitor = monitor});
}

/// The party's own pack, if it differs from `pack` at most in levels that can be no round, such as drafts.
std::optional<Pack> copyIfAlike(const PartyFolder& folder, const Pack& pack)
{
    const auto keysOf = [](const Pack& each) {
        QList<PuzzleKey> keys;
        for (const Level& level : each.levels) {
            if (suitsParty(level)) {
                keys << level.key();
            }
        }
        return keys;
    };
    const Result<OpenedPack> copy = readPack(folder.packPath());
    return copy && keysOf(copy->pack) == keysOf(pack) ? std::optional(copy->pack) : std::nullopt;
}

/// Tells the parties that were made from just these levels, for this venue.
class OriginTest {
public:
    OriginTest(const Pack& pack, Venue venue)
        : m_own(originOf(pack, venue))
        , m_onceListening(venue == Venue::Phones ? originOf(pack, Venue::OneSeat) : m_own)
    {
    }

    [[nodiscard]] bool isPassedBy(const PastParty& past) const
    {
        return past.settings.origin == m_own || (past.port > 0 && past.settings.origin == m_onceListening);
    }

private:
    QByteArray m_own;
    QByteArray m_onceListening; ///< Event Mode that was opened to phones is their party from then on.
};

/// Looks through the parties, the latest first, for the one that a pack goes on with.
class PartySearch {
public:
    PartySearch(const Pack& pack, Venue venue)
        : m_pack(pack)
        , m_venue(venue)
        , m_origin(pack, venue)
    {
    }

    /// True if the search ends here, with a `match` or with none.
    bool endsAt(PastParty past)
    {
        const bool isLatest = std::exchange(m_isAtLatest, false);
        if (past.isDamaged) {
            const std::optional<Pack> copy = copyIfAlike(past.folder, m_pack);
            if (const bool isOurs = copy.has_value(); !(isOurs && rescue(past, *copy))) {
                if (isOurs || isLatest) {
                    found.notices << PartyFolders::tr("The party in %1 cannot be read, and has been left as it is.")
                                         .arg(QDir::toNativeSeparators(past.folder.path));
                }
                return isOurs;
            }
        }
        if (m_origin.isPassedBy(past) || differsInDrafts(past)) {
            match = past;
        }
        return match.has_value();
    }

    FoundParty found;
    std::optional<PastParty> match;
    std::optional<Error> obstacle; ///< Such as a full disk. The party may be sound, so no other must begin.

private:
    bool rescue(PastParty& past, const Pack& copy)
    {
        QLockFile lock(past.folder.lockPath());
        const Result<QString> notice =
            takeLock(lock, past.folder).and_then([&] { return rescueParty(past.folder, copy, m_venue); });
        if (notice && !notice->isEmpty()) {
            found.notices << *notice;
        }
        if (!notice && (!lock.isLocked() || PartyStore::salvage(past.folder.recordPath(), copy))) {
            obstacle = notice.error();
            return false;
        }
        past = pastPartyIn(past.folder);
        return !past.isDamaged;
    }

    bool differsInDrafts(const PastParty& past)
    {
        constexpr int mostCopiesRead = 4;
        if (past.settings.title != m_pack.details.title || past.guests == 0 || ++m_namesakes > mostCopiesRead ||
            past.isOver) {
            return false;
        }
        const std::optional<Pack> copy = copyIfAlike(past.folder, m_pack);
        if (!copy && m_namesakes == 1) {
            found.unfinished = past;
        }
        return copy && OriginTest(*copy, m_venue).isPassedBy(past);
    }

    const Pack& m_pack;
    Venue m_venue;
    OriginTest m_origin;
    bool m_isAtLatest = true;
    int m_namesakes = 0;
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
        if (QFile::exists(folder.recordPath())) {
            parties << pastPartyIn(folder);
        }
    }
    std::ranges::sort(parties, std::greater(), [](const PastParty& party) {
        const QDateTime named = timeInName(QDir(party.folder.path).dirName());
        return named.isValid() ? named : asWritten(party.settings.begun);
    });
    return parties;
}

Result<FoundParty> partyFor(const QString& parent, const Pack& pack, Venue venue, Finished finished,
                            const Monitor& monitor)
{
    PartySearch search(pack, venue);
    for (const PastParty& past : partiesIn(parent)) {
        if (search.endsAt(past)) {
            break;
        }
    }
    if (search.obstacle) {
        return failure(*search.obstacle);
    }
    const std::optional<PastParty>& match = search.match;
    const QStringList& notices = search.found.notices;
    if (!match || (match->isOver && finished == Finished::Leave)) {
        return makeParty(parent, pack, venue, monitor).map([&](const PartyFolder& folder) {
            return FoundParty{.folder = folder, .unfinished = search.found.unfinished, .notices = notices};
        });
    }
    FoundParty found{.folder = match->folder, .isNew = false, .goesOn = match->guests > 0, .notices = notices};
    if (!OriginTest(pack, venue).isPassedBy(*match)) { // Its rounds name the rows of its own copy.
        found.notices << PartyFolders::tr(
            "The pack's drafts have changed. The party goes on with its own copy of the levels.");
        return found;
    }
    QLockFile lock(found.folder.lockPath());
    return takeLock(lock, found.folder).and_then([&] { return copyPack(found.folder, pack, monitor); }).map([&] {
        return found;
    });
}

PartySettings newSettings(const Pack& pack, Venue venue)
{
    return {pack.details.title, originOf(pack, venue), QDateTime::currentDateTime(), newSecret(), newSecret()};
}

Result<PartyFolder> makeParty(const QString& parent, const Pack& pack, Venue venue, const Monitor& monitor)
{
    const Plan plan = usualPlan(pack, venue);
    if (plan.rounds.isEmpty()) {
        return failure(Error{PartyFolders::tr("A party needs a finished level, and no picture of more than %L1 pieces "
                                              "can be a round.")
                                 .arg(limits::piecesInRound)});
    }
    const PartySettings settings = newSettings(pack, venue);
    PartyFolder folder{QDir(parent).absoluteFilePath(nextFolderName(parent, settings.begun))};
    // It holds the secrets, so only its owner may look.
    if (!QDir().mkpath(parent) || !QDir().mkdir(folder.path, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner)) {
        return failure(Error{PartyFolders::tr("The party's folder cannot be made here."), parent});
    }
    const Result<PartyFolder> made =
        copyPack(folder, pack, monitor)
            .and_then([&] { return PartyStore::create(folder.recordPath(), settings, plan); })
            .map([&folder](const PartyStore&) { return folder; });
    if (!made) {
        QDir(folder.path).removeRecursively();
    }
    return made;
}

Result<void> takeLock(QLockFile& lock, const PartyFolder& folder)
{
    lock.setStaleLockTime(0); // A lock is stale only if its process has ended, however old it is.
    if (lock.tryLock()) {
        return {};
    }
    return failure(Error{lock.error() == QLockFile::LockFailedError
                             ? PartyFolders::tr("This party is already being hosted.")
                             : PartyFolders::tr("The party's folder cannot be written."),
                         folder.path});
}

Result<void> deleteParty(const PartyFolder& folder)
{
    QLockFile lock(folder.lockPath());
    // On a full disk no lock can be written, and deleting is what helps.
    if (const Result<void> locked = takeLock(lock, folder); !locked && lock.error() == QLockFile::LockFailedError) {
        return locked;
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
