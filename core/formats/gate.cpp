#include "core/formats/gate.h"

#include "core/assist/intent_check.h"
#include "core/pack/public_part.h"
#include "core/pack/solutions.h"
#include "core/report/par.h"
#include "core/sokoban/reshape.h"

#include <QHash>

#include <algorithm>

namespace puzzlewright {
namespace {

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

/// `change` gets each Sokoban puzzle, those of the snapshots too.
void forEachBoard(Pack& pack, const std::function<void(SokobanPuzzle&)>& change)
{
    for (Level& level : pack.levels) {
        if (SokobanPuzzle* puzzle = level.sokoban()) {
            change(*puzzle);
            std::ranges::for_each(level.snapshots, change, &Snapshot::puzzle);
        }
    }
}

void clearNotes(Pack& pack)
{
    pack.details.notes = pack.details.designNotes = QString();
    for (Level& level : pack.levels) {
        level.notes = level.designNotes = QString();
    }
    forEachBoard(pack, [](SokobanPuzzle& puzzle) {
        std::ranges::for_each(puzzle.solutions, &QString::clear, &Solution::notes);
    });
}

void clearSolutions(Pack& pack)
{
    forEachBoard(pack, [](SokobanPuzzle& puzzle) { puzzle.solutions.clear(); });
}

void clearTags(Pack& pack)
{
    std::ranges::for_each(pack.levels, &QStringList::clear, &Level::tags);
}

/// A format that is not played would give the message away, and has one cut.
void clearRewardsAndCounts(Pack& pack)
{
    for (Level& level : pack.levels) {
        level.gift = {.isMystery = level.gift.isMystery};
        level.otherCounts.clear();
    }
}

Pack heldLevels(const Format& format, Pack pack, const WriteOptions& options)
{
    pack.levels.removeIf([&](const Level& level) { return !passesGate(level, format, options); });
    if (!(format.holds & Format::ManyLevels) && pack.levels.size() > 1) {
        pack.levels = pack.levels.first(1);
    }
    if (!(format.holds & Format::DesignWork)) {
        std::ranges::for_each(pack.levels, walkIntendedAnew);
    }
    return pack;
}

Pack withoutOmitted(Pack pack, const OptionValues& options)
{
    if (!options[notesOption]) {
        clearNotes(pack);
    }
    if (!options[solutionsOption]) {
        clearSolutions(pack);
    }
    if (!options[tagsOption] || !options[privateOption]) {
        clearTags(pack);
    }
    return options[privateOption] ? pack : withoutDesignWork(pack);
}

/// From the pack that still has its solutions, so that leaving them out changes no par.
std::function<Moves(const Level&)> parsOf(const Pack& pack, const std::stop_token& stop)
{
    QHash<QUuid, qsizetype> rows;
    for (qsizetype row = 0; row < pack.levels.size(); ++row) {
        rows.insert(pack.levels[row].id, row);
    }
    return [pack, rows, stop, pars = std::make_shared<ParSolutions>()](const Level& level) {
        const SokobanPuzzle* shown = level.sokoban();
        const SokobanPuzzle* source = pack.levels[rows.value(level.id)].sokoban();
        return pars->of(source && withoutMarkers(source->board) == withoutMarkers(shown->board) ? *source : *shown,
                        stop);
    };
}

} // namespace

bool passesGate(const Level& level, const Format& format, const WriteOptions& options)
{
    return format.canHold(level) && (format.holds & Format::DesignWork || options.keepsDrafts || level.isPlayable());
}

Pack chosenPart(const Format& format, Pack pack, const WriteOptions& options)
{
    return withoutOmitted(heldLevels(format, std::move(pack), options), options.options.only(format.options));
}

WriteJob jobFor(const Format& format, const Pack& pack, const WriteOptions& options)
{
    const Pack held = heldLevels(format, pack, options);
    WriteJob job{options};
    job.options = options.options.only(format.options);
    job.pack = withoutOmitted(held, job.options);
    job.showsSolutions = job.options[solutionsOption];
    if (format.holds & Format::DesignWork) {
        job.pack = job.options[privateOption] ? job.pack : withoutHiddenPixels(job.pack);
        return job;
    }
    if (!(format.holds & Format::Look)) {
        clearRewardsAndCounts(job.pack);
    }
    job.pack = withoutHiddenPixels(withoutDesignWork(job.pack));
    job.parOf = parsOf(held, options.monitor.stop);
    if (!(format.holds & Format::Tags)) {
        clearTags(job.pack);
    }
    if (!(format.holds & Format::Mechanics)) {
        forEachBoard(job.pack, [](SokobanPuzzle& puzzle) { puzzle.board = withoutMarkers(std::move(puzzle.board)); });
    }
    // Players could read in the file what it will not show.
    if (format.holds & Format::Look && !pack.details.help.solutions) {
        job.showsSolutions = false;
        clearSolutions(job.pack);
    }
    return job;
}

} // namespace puzzlewright
