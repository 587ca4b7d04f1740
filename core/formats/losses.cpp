#include "core/formats/gate.h"
#include "core/pack/solutions.h"
#include "core/report/kind_report.h"
#include "core/report/length_text.h"

#include <QCoreApplication>

#include <algorithm>

namespace puzzlewright {
namespace {

struct Losses {
    Q_DECLARE_TR_FUNCTIONS(Losses)
};

/// Automatic snapshots do not count, or every save of a text collection would warn of them.
bool hasDesignWork(const Level& level)
{
    const SokobanPuzzle* puzzle = level.sokoban();
    return !level.designNotes.isEmpty() || !std::ranges::all_of(level.snapshots, &QString::isEmpty, &Snapshot::name) ||
           (puzzle && (!puzzle->rules.empty() || !puzzle->locks.empty() || intendedIndex(*puzzle) >= 0));
}

QStringList lostDetails(const Format& format, const Pack& pack, bool isSave)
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
        sentences << Losses::tr("Titles will be left out.");
    }
    if (loses(Format::Authors, &Level::author, pack.details.author)) {
        sentences << Losses::tr("Authors will be left out.");
    }
    if (loses(Format::Notes, &Level::notes, pack.details.notes)) {
        sentences << Losses::tr("Notes will be left out.");
    }
    if (solutions > 0 && !(format.holds & Format::Solutions)) {
        sentences << Losses::tr("%n stored solution(s) will be left out.", nullptr, solutions);
    }
    const auto hasMarkers = [](const Level& level) {
        return level.sokoban() && !level.sokoban()->board.markers().empty();
    };
    if (!(format.holds & Format::Mechanics) && std::ranges::any_of(pack.levels, hasMarkers)) {
        sentences << Losses::tr("Markers will be left out.");
    }
    if (!pack.details.tiles.isNull() && !(format.holds & Format::Tiles)) {
        sentences << Losses::tr("The pack's own tile set will be left out.");
    }
    if (isSave && !(format.holds & Format::DesignWork) &&
        (!pack.details.designNotes.isEmpty() || !pack.details.targets.isEmpty() ||
         std::ranges::any_of(pack.levels, hasDesignWork))) {
        sentences << Losses::tr("Only a Puzzlewright pack holds intent, locks, targets, design notes and snapshots, so "
                                "they will be left out.");
    }
    if (!(format.holds & Format::Tags) && !std::ranges::all_of(pack.levels, &QStringList::isEmpty, &Level::tags)) {
        sentences << Losses::tr("Tags will be left out.");
    }
    if (pack.details.look != PackLook() && !(format.holds & Format::Look)) {
        sentences << Losses::tr("The pack's logo, colours and messages will be left out.");
    }
    const auto hasReward = [](const Level& level) { return level.gift.hasReward(); };
    if (!(format.holds & Format::Look) && std::ranges::any_of(pack.levels, hasReward)) {
        sentences << Losses::tr("The levels' messages and links will be left out.");
    }
    if (pack.details.help != PlayerHelp() && !(format.holds & Format::Look)) {
        sentences << Losses::tr("The settings that turn off hints, solutions or warnings will be left out.");
    }
    return sentences;
}

} // namespace

QStringList lostLevels(const Format& format, const Pack& pack, const WriteOptions& options)
{
    QStringList sentences;
    for (const QString& kind : kindNames()) {
        const auto count = static_cast<int>(
            std::ranges::count_if(pack.levels, [&kind](const Level& level) { return kindOf(level.puzzle) == kind; }));
        if (count > 0 && !format.kinds.contains(kind)) {
            sentences << leftOutText(*blankPuzzle(kind), count);
        }
    }
    QStringList drafts;
    QStringList withMechanics;
    int held = 0;
    for (int row = 0; row < pack.levels.size(); ++row) {
        if (const Level& level = pack.levels[row]; passesGate(level, format, options)) {
            ++held;
        } else if (format.kinds.contains(kindOf(level.puzzle))) {
            (format.canHold(level) ? drafts : withMechanics)
                << (level.title.isEmpty() ? QString::number(row + 1)
                                          : Losses::tr("“%1”").arg(level.title.simplified().left(40)));
        }
    }
    if (const auto count = static_cast<int>(withMechanics.size())) {
        sentences << Losses::tr("%n level(s) with mechanics that the format cannot hold will be left out: %1.", nullptr,
                                count)
                         .arg(abridged(withMechanics));
    }
    if (const auto count = static_cast<int>(drafts.size())) {
        sentences << Losses::tr("%n draft(s) that cannot be played will be left out: %1.", nullptr, count)
                         .arg(abridged(drafts));
    }
    if (held > 1 && !(format.holds & Format::ManyLevels)) {
        sentences << Losses::tr("The format holds one level, so the %n other(s) will be left out.", nullptr, held - 1);
    }
    return sentences;
}

QStringList losses(const Format& format, const Pack& pack, const WriteOptions& options)
{
    QStringList sentences = lostLevels(format, pack, options);
    const Pack chosen = chosenPart(format, pack, options);
    if (format.read) { // Nobody expects a picture or a page to keep notes and solutions.
        sentences += lostDetails(format, chosen, options.keepsDrafts);
    }
    if (format.ownLosses && !chosen.levels.isEmpty()) {
        sentences += format.ownLosses(jobFor(format, pack, options));
    }
    return sentences;
}

} // namespace puzzlewright
