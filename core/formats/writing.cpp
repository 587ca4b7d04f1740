#include "core/base/languages.h"
#include "core/base/limits.h"
#include "core/formats/common/file_io.h"
#include "core/formats/common/text_board.h"
#include "core/formats/formats.h"
#include "core/formats/native/sokoban_json.h"
#include "core/report/kind_report.h"

#include <QCoreApplication>
#include <QFileInfo>

#include <algorithm>
#include <new>

namespace puzzlewright {
namespace {

struct Writing {
    Q_DECLARE_TR_FUNCTIONS(Writing)
};

qint64 cellsAndMovesIn(const Pack& pack)
{
    qint64 size = 0;
    const auto add = [&size](const SokobanPuzzle& puzzle) {
        size += roomFor(puzzle.board);
        for (const Solution& solution : puzzle.solutions) {
            size += std::ssize(solution.moves);
        }
    };
    for (const Level& level : pack.levels) {
        if (const SokobanPuzzle* puzzle = level.sokoban()) {
            add(*puzzle);
            std::ranges::for_each(level.snapshots, add, &Snapshot::puzzle);
        }
    }
    return size;
}

Result<void> writeJob(const Format& format, const WriteJob& job)
{
    if (format.read && cellsAndMovesIn(job.pack) > limits::cellsAndMovesInPack) {
        return failure(unreadableOutput());
    }
    const auto toFile = [&](QIODevice& out) {
        const Result<void> written = format.writeFile(job, out);
        return written && format.holds & Format::Text && out.pos() > limits::textFileBytes ? failure(unreadableOutput())
                                                                                           : written;
    };
    const auto toFolder = [&](const QDir& folder) { return format.writeFolder(job, folder); };
    try {
        return format.writeFile ? writeFile(job.path, toFile) : writeFolder(job.path, format.folderIndex, toFolder);
    } catch (const std::bad_alloc&) {
        return failure(Error{Writing::tr("There is not enough memory to write it.")});
    }
}

Error nothingToWrite(const Format& format, const Pack& pack)
{
    const auto draft =
        std::ranges::find_if(pack.levels, [&format](const Level& level) { return format.canHold(level); });
    if (draft != pack.levels.end()) {
        return {Writing::tr("No level is complete enough to be played. %1").arg(judge(*draft, {}).reason)};
    }
    const QStringList sentences{Writing::tr("There is no level that the format “%1” can hold.").arg(format.title())};
    const auto isOfItsKinds = [&format](const Level& level) { return format.kinds.contains(kindOf(level.puzzle)); };
    return {paragraphOf(std::ranges::any_of(pack.levels, isOfItsKinds) ? sentences + lostLevels(format, pack, {})
                                                                       : sentences)};
}

} // namespace

Result<void> writePack(const Format& format, const Pack& pack, const QString& path, const WriteOptions& options)
{
    WriteJob job = jobFor(format, pack, options);
    if (job.pack.levels.isEmpty() && !(format.holds & Format::DesignWork)) {
        return failure(Error{nothingToWrite(format, pack).message, path});
    }
    if (format.holds & Format::DesignWork && formatForPath(path) == formatNamed("published")) {
        return failure(Error{
            Writing::tr(
                "That is the name of a published pack, and this file would hold private work. End it in .pwpack."),
            path});
    }
    // A pack folder can be opened by its index, and is then saved by that path too.
    const QFileInfo place(path);
    job.path = format.writeFolder && place.fileName() == format.folderIndex ? place.path() : path;
    return writeJob(format, job).map_error([&](Error error) {
        error.file = path;
        if (error.level > 0 &&
            error.level <= job.pack.levels.size()) { // The writer counts only the levels that it got.
            const auto source = std::ranges::find(pack.levels, job.pack.levels[error.level - 1].id, &Level::id);
            error.level = static_cast<int>(source - pack.levels.begin()) + 1;
        }
        return error;
    });
}

} // namespace puzzlewright
