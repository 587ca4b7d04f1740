#include "core/assist/intent_check.h"
#include "core/base/limits.h"
#include "core/formats/common/file_io.h"
#include "core/formats/common/text_board.h"
#include "core/formats/formats.h"
#include "core/pack/omissions.h"
#include "core/pack/solutions.h"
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

/// The editor finds the intended solution's pushes a new walk after an edit. Other programs cannot.
void walkIntendedAnew(Level& level)
{
    SokobanPuzzle* puzzle = level.sokoban();
    if (const int index = puzzle ? intendedIndex(*puzzle) : -1;
        index >= 0 && !replay(puzzle->board, puzzle->solutions.at(index).moves).solves) {
        if (const Moves moves = assist::asItPlays(puzzle->board, intentOf(*puzzle).solution); !moves.empty()) {
            puzzle->solutions[index].moves = lurdOf(moves);
        }
    }
}

WriteJob jobFor(const Format& format, Pack pack, const WriteOptions& options)
{
    pack.levels.removeIf([&format](const Level& level) { return !format.canHold(level); });
    if (!(format.holds & Format::ManyLevels) && pack.levels.size() > 1) {
        pack.levels = pack.levels.first(1);
    }
    if (!(format.holds & Format::Drafts)) {
        std::ranges::for_each(pack.levels, walkIntendedAnew);
    }
    const OptionValues own = options.options.only(format.options);
    const Omissions omissions{!own[notesOption], !own[solutionsOption], !own[privateOption]};
    return {{own, options.monitor}, without(omissions, std::move(pack))};
}

QStringList lostLevels(const Format& format, const Pack& pack)
{
    QStringList sentences;
    int held = 0;
    for (const QString& kind : kindNames()) {
        const auto count = static_cast<int>(
            std::ranges::count_if(pack.levels, [&kind](const Level& level) { return kindOf(level.puzzle) == kind; }));
        if (format.kinds.contains(kind)) {
            held += count;
        } else if (count > 0) {
            sentences << leftOutText(*blankPuzzle(kind), count);
        }
    }
    if (held > 1 && !(format.holds & Format::ManyLevels)) {
        sentences << Writing::tr("The format holds one level, so the %n other(s) will be left out.", nullptr, held - 1);
    }
    return sentences;
}

/// Automatic snapshots do not count, or every save of a text collection would warn of them.
bool hasDesignWork(const Level& level)
{
    const SokobanPuzzle* puzzle = level.sokoban();
    return !level.tags.isEmpty() || !level.designNotes.isEmpty() ||
           !std::ranges::all_of(level.snapshots, &QString::isEmpty, &Snapshot::name) ||
           (puzzle && (!puzzle->rules.empty() || !puzzle->locks.empty() || intendedIndex(*puzzle) >= 0));
}

QStringList lostDetails(const Format& format, const Pack& pack)
{
    const auto loses = [&](Format::Content content, QString Level::* field, const QString& packField) {
        const auto isFilled = [field](const Level& level) { return !(level.*field).isEmpty(); };
        const bool packHasIt = format.holds & Format::ManyLevels && !packField.isEmpty();
        return !(format.holds & content) && (packHasIt || std::ranges::any_of(pack.levels, isFilled));
    };
    int solutions = 0;
    for (const Level& level : pack.levels) {
        solutions += level.sokoban() ? static_cast<int>(level.sokoban()->solutions.size()) : 0;
    }
    QStringList sentences;
    if (loses(Format::Titles, &Level::title, pack.details.title)) {
        sentences << Writing::tr("Titles will be left out.");
    }
    if (loses(Format::Authors, &Level::author, pack.details.author)) {
        sentences << Writing::tr("Authors will be left out.");
    }
    if (loses(Format::Notes, &Level::notes, pack.details.notes)) {
        sentences << Writing::tr("Notes will be left out.");
    }
    if (solutions > 0 && !(format.holds & Format::Solutions)) {
        sentences << Writing::tr("%n stored solution(s) will be left out.", nullptr, solutions);
    }
    if (!pack.details.tiles.isNull() && !(format.holds & Format::Tiles)) {
        sentences << Writing::tr("The pack's own tile set will be left out.");
    }
    if (!(format.holds & Format::Drafts) &&
        (!pack.details.designNotes.isEmpty() || std::ranges::any_of(pack.levels, hasDesignWork))) {
        sentences << Writing::tr("Only a Puzzlewright pack holds intent, locks, tags, design notes and snapshots, so "
                                 "they will be left out.");
    }
    if (pack.details.look != PackLook() && !(format.holds & Format::Drafts)) {
        sentences << Writing::tr("The pack's logo, colours and messages will be left out.");
    }
    if (!pack.details.allowsHints && !(format.holds & Format::Drafts)) {
        sentences << Writing::tr("The setting that turns hints off will be left out.");
    }
    return sentences;
}

qint64 cellsAndMovesIn(const Pack& pack)
{
    qint64 size = 0;
    const auto add = [&size](const SokobanPuzzle& puzzle) {
        size += puzzle.board.width() * puzzle.board.height();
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

} // namespace

QStringList losses(const Format& format, const Pack& pack, const WriteOptions& options)
{
    const WriteJob job = jobFor(format, pack, options);
    QStringList sentences = lostLevels(format, pack);
    if (format.read) { // Nobody expects a picture or a page to keep notes and solutions.
        sentences += lostDetails(format, job.pack);
    }
    if (format.ownLosses && !job.pack.levels.isEmpty()) {
        sentences += format.ownLosses(job);
    }
    return sentences;
}

Result<void> writePack(const Format& format, const Pack& pack, const QString& path, const WriteOptions& options)
{
    WriteJob job = jobFor(format, pack, options);
    if (job.pack.levels.isEmpty() && !(format.holds & Format::Drafts)) {
        return failure(
            Error{Writing::tr("There is no level that the format “%1” can hold.").arg(format.title()), path});
    }
    // A pack folder can be opened by its index, and is then saved by that path too.
    const QFileInfo place(path);
    job.path = format.writeFolder && place.fileName() == format.folderIndex ? place.path() : path;
    const Result<void> written = writeJob(format, job);
    return written.map_error([&path](Error error) {
        error.file = path;
        return error;
    });
}

} // namespace puzzlewright
