#include "editor/playtests/pack_evidence.h"

#include "core/base/places.h"
#include "core/formats/common/file_io.h"
#include "core/party/party_playtest.h"
#include "core/playtest/placer.h"
#include "editor/assist/pack_ratings.h"
#include "editor/document/document.h"
#include "player/ui/progress.h"

#include <QCryptographicHash>
#include <QDir>

namespace puzzlewright {
namespace {

using playtest::Placer;
using playtest::Playtest;

QDir shelf()
{
    return userDataPath("puzzlewright/playtests");
}

/// Gives the copy's path. A party has one copy, which grows; a file's is named by its content.
Result<QString> shelve(const Playtest& playtest, const QString& party = {})
{
    const QByteArray bytes = toBytes(playtest);
    const QString name = party.isEmpty()
                             ? QString(QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).first(16).toHex())
                             : QDir(party).dirName();
    QString path = shelf().filePath(name + playtest::suffix);
    shelf().mkpath(".");
    return writeFile(path, bytes).map([&path] { return path; });
}

/// An earlier release's copy has no boards. It gets them now, while the pack still has them.
Result<Playtest> recalled(const QString& copy, const Placer& placer)
{
    return playtest::readPlaytest(copy).and_then([&](const Playtest& read) {
        const Playtest whole = placer.withBoards(read);
        if (whole.boards.size() > read.boards.size()) {
            std::ignore = writeFile(copy, toBytes(whole)); // If it fails, there is a next time.
        }
        return placer.adopt(whole);
    });
}

} // namespace

PackEvidence::PackEvidence(const Document& document, PackRatings& ratings, QObject* parent)
    : QObject(parent)
    , m_document(document)
{
    connect(this, &PackEvidence::changed, &ratings, [this, &ratings] {
        QHash<QUuid, double> scores;
        for (const auto& [id, level] : std::as_const(m_evidence.levels).asKeyValueRange()) {
            if (const std::optional<double> score = level.measuredScore()) {
                scores[id] = *score;
            }
        }
        ratings.setMeasured(scores);
    });
    m_rest.setSingleShot(true);
    m_rest.setInterval(200);
    m_rest.callOnTimeout(this, &PackEvidence::analyse);
    connect(&document, &Document::aboutToReset, this, [this] {
        m_collecting.cancel();
        m_files.clear();
        m_evidence = {};
        m_isNewPack = true;
        stop();
    });
    connect(&document, &Document::rearranged, this, [this] {
        if (m_isNewPack) {
            m_isNewPack = false;
            recall();
        } else {
            analyseSoon();
        }
    });
    connect(&document, &Document::levelChanged, this, &PackEvidence::analyseSoon);
}

const playtest::LevelEvidence* PackEvidence::find(const Level& level) const
{
    const auto found = m_evidence.levels.constFind(level.id);
    return found != m_evidence.levels.constEnd() && found->puzzle == level.puzzle ? &*found : nullptr;
}

void PackEvidence::recall()
{
    m_recalling.start(
        [pack = m_document.pack(), folder = shelf().path()](const std::stop_token& stop) {
            const QFileInfoList copies = QDir(folder).entryInfoList(QDir::Files);
            const Placer placer(copies.isEmpty() ? Pack() : pack);
            Files files;
            for (auto copy = copies.begin(); copy != copies.end() && !stop.stop_requested(); ++copy) {
                if (const auto own = recalled(copy->filePath(), placer)) {
                    files[copy->filePath()] = *own;
                }
            }
            return files;
        },
        [this](const Files& files) { add(files); });
}

void PackEvidence::receive(QWidget* parent, const QStringList& paths)
{
    Files files;
    QList<Error> refusals;
    const auto read = [&, pack = m_document.pack()](const Monitor& monitor) {
        const Placer placer(pack);
        for (int done = 0; done < paths.size() && monitor.proceed(done, static_cast<int>(paths.size())); ++done) {
            const QString& path = paths[done];
            const Result<Playtest> given =
                party::readAttempts(path).map([&](const Playtest& read) { return placer.withBoards(read); });
            const auto own = given.and_then([&](const Playtest& playtest) { return placer.adopt(playtest); });
            if (const auto copy = own.and_then(
                    [&](const auto&) { return shelve(*given, QFileInfo(path).isDir() ? path : QString()); })) {
                files[*copy] = *own;
            } else {
                refusals << Error{Error{copy.error().message, QFileInfo(path).fileName()}.text()};
            }
        }
    };
    waitWithProgress(parent, tr("Reading the attempts…"), read);
    add(files);
    emit received(static_cast<int>(files.size()), refusals);
}

void PackEvidence::collect(const party::PartyFolder& folder, const Pack& pack)
{
    m_collecting.start(
        [folder, pack, open = m_document.pack(), known = m_files](const std::stop_token&) {
            const Result<Playtest> given = party::playtestOf(folder, pack);
            const auto own = given.and_then([&](const Playtest& playtest) { return Placer(open).adopt(playtest); });
            const bool isNews = own && std::find(known.begin(), known.end(), *own) == known.end();
            return isNews ? shelve(*given, folder.path)
                                .map([&](const QString& copy) { return Files{{copy, *own}}; })
                                .value_or(Files())
                          : Files();
        },
        [this](const Files& files) { add(files); });
}

void PackEvidence::add(const Files& files)
{
    m_files.insert(files);
    if (!files.isEmpty() && m_analysis.isRunning()) { // Or a lively party would never let one end.
        m_isStale = true;
    } else if (!files.isEmpty()) {
        analyse();
    }
}

void PackEvidence::forget(QWidget* parent)
{
    waitWithProgress(
        parent, tr("Reading the attempts…"), [pack = m_document.pack(), copies = m_files.keys()](const Monitor&) {
            const Placer placer(pack);
            for (const QString& copy : copies) {
                Playtest rest = playtest::readPlaytest(copy).value_or(Playtest());
                const auto isOurs = [&placer, source = rest](const auto& item) {
                    return placer.rowOf(item, source).has_value();
                };
                rest.trials.removeIf(isOurs);
                rest.reviews.removeIf(isOurs);
                if (rest.isEmpty()) {
                    QFile::remove(copy);
                } else {
                    std::ignore = writeFile(copy, toBytes(rest)); // If it fails, they are merely back next time.
                }
            }
        });
    m_files.clear();
    m_evidence = {};
    stop();
}

void PackEvidence::stop()
{
    m_rest.stop();
    m_analysis.cancel();
    emit changed();
}

void PackEvidence::analyseSoon()
{
    if (!isEmpty()) {
        m_analysis.cancel();
        m_rest.start();
    }
}

void PackEvidence::analyse()
{
    m_isStale = false;
    const auto evidence = std::make_shared<playtest::Evidence>();
    m_analysis.stream<std::pair<int, int>>(
        [evidence, pack = m_document.pack(), files = m_files, earlier = m_evidence](const std::stop_token& stop,
                                                                                    const auto& report) {
            Playtest all;
            for (const Playtest& file : files) {
                all.add(file);
            }
            const auto reportSome = [&report](int done, int total) {
                if (done % (1 + total / 100) == 0) {
                    report({done, total});
                }
            };
            *evidence = playtest::evidenceOf(pack, all, {stop, reportSome}, earlier);
        },
        [this](std::pair<int, int> progress) { emit progressed(progress.first, progress.second); },
        [this, evidence] {
            m_evidence = std::move(*evidence);
            m_isStale ? analyse() : emit changed();
        });
    emit changed();
}

} // namespace puzzlewright
