#include "core/playtest/repeats.h"

#include <algorithm>
#include <map>
#include <span>
#include <tuple>

namespace puzzlewright::playtest {
namespace {

using Log = QList<Event>;

/// Without the pauses, which a second tab or window adds on its own.
Log actionsIn(const Log& log)
{
    Log actions = log;
    actions.removeIf(
        [](const Event& event) { return event.type == Event::Type::Pause || event.type == Event::Type::Resume; });
    return actions;
}

qint64 checkpointTimeOf(const Attempt& attempt)
{
    return attempt.from ? attempt.from->tally.at.count() : -1;
}

bool goesOnFrom(const Attempt& later, const Attempt& earlier)
{
    if (checkpointTimeOf(later) != checkpointTimeOf(earlier)) {
        return checkpointTimeOf(later) > checkpointTimeOf(earlier);
    }
    const Log before = actionsIn(earlier.events);
    return actionsIn(later.events).mid(0, before.size()) == before;
}

auto ageOf(const Trial& trial)
{
    return std::tuple(checkpointTimeOf(trial.attempt), actionsIn(trial.attempt.events).size(),
                      trial.attempt.events.size(), !trial.isGoingOn);
}

/// The id, which holds on any device. Without one, no two attempts of a tester begin alike in the same millisecond.
auto identityOf(const Trial& trial)
{
    const Attempt& attempt = trial.attempt;
    if (!attempt.id.isEmpty()) {
        return std::tuple(attempt.id, attempt.puzzle, attempt.seed, qint64{0});
    }
    const auto first = std::ranges::find_if(attempt.events, [](const Event& event) {
        return event.type == Event::Type::Move ||
               (event.type == Event::Type::Aid && event.values == QList{static_cast<int>(Aid::Hint)});
    });
    const qint64 begun = attempt.from                    ? -2 - checkpointTimeOf(attempt)
                         : first == attempt.events.end() ? -1
                                                         : first->at.count();
    return std::tuple(trial.tester.id, attempt.puzzle, attempt.seed, begun);
}

/// Those that no other goes on from.
QList<Trial> latestOf(QList<Trial> copies)
{
    std::ranges::reverse(copies); // Of equal ones, the last that was added has the tester's present name.
    std::ranges::stable_sort(copies, std::greater(), ageOf);
    QList<Trial> latest;
    for (const Trial& copy : std::as_const(copies)) {
        if (std::ranges::none_of(latest,
                                 [&copy](const Trial& kept) { return goesOnFrom(kept.attempt, copy.attempt); })) {
            latest << copy;
        }
    }
    return latest;
}

/// The steps that stand after a Sokoban log in which nothing was redone.
MoveCode stepsAfter(std::span<const Event> log)
{
    MoveCode steps;
    for (const Event& event : log) {
        if (event.type == Event::Type::Move) {
            steps << event.values;
        } else if (event.type == Event::Type::Undo) {
            steps.resize(std::clamp<qsizetype>(steps.size() - event.values.value(0), 0, steps.size()));
        } else if (event.type == Event::Type::Restart) {
            steps.clear();
        }
    }
    return steps;
}

/// Adds events whose time was counted from `origin`, as if they had followed at once.
void playOn(Log& log, std::span<const Event> more, std::chrono::milliseconds origin)
{
    const std::chrono::milliseconds end = log.last().at;
    log << Event{end, Event::Type::Resume}; // A replay passes over it unless the game is paused.
    for (Event event : more) {
        event.at += end - origin;
        log << event;
    }
}

/// Earlier pages took a restart back by cutting it from the log, with all that had followed. Where a file was saved in
/// between, it has that part, and the moves before the restart are brought back as a page now does it.
Trial withRestartsRestored(QList<Trial> branches)
{
    Trial whole = branches.first();
    std::ranges::stable_sort(branches, [](const Trial& a, const Trial& b) {
        const auto order = [](const Event& event) { return std::pair(event.at, event.type != Event::Type::Restart); };
        return std::ranges::lexicographical_compare(actionsIn(a.attempt.events), actionsIn(b.attempt.events), {}, order,
                                                    order);
    });
    Log log = branches.first().attempt.events;
    for (qsizetype row = 1; row < branches.size(); ++row) {
        const Log& earlier = branches.at(row - 1).attempt.events;
        const Log& later = branches.at(row).attempt.events;
        const auto [cut, rest] = std::ranges::mismatch(earlier, later);
        if (cut == earlier.end() || cut->type != Event::Type::Restart) {
            return whole;
        }
        const Log wayBack{{{}, Event::Type::Undo, {static_cast<int>(stepsAfter(log).size())}},
                          {{}, Event::Type::Move, stepsAfter({later.begin(), rest})}};
        playOn(log, wayBack, {});
        playOn(log, {rest, later.end()}, cut->at);
    }
    whole = branches.last();
    whole.attempt.events = log;
    return whole;
}

/// Earlier players dropped a Sokoban game that was left at its start, and began another at the next visit.
bool wasDroppedAfterRestart(const Trial& trial)
{
    const Log& log = trial.attempt.events;
    const auto has = [&log](Event::Type type) { return std::ranges::find(log, type, &Event::type) != log.end(); };
    return has(Event::Type::Restart) && !has(Event::Type::Redo) && log.last().type == Event::Type::Pause &&
           stepsAfter(log).isEmpty();
}

QList<Trial> withDroppedJoined(const QList<Trial>& trials)
{
    QList<Trial> joined;
    std::map<std::pair<QString, PuzzleKey>, qsizetype> dropped;
    for (const Trial& trial : trials) {
        if (!trial.attempt.id.isEmpty() || trial.attempt.from) {
            joined << trial;
            continue;
        }
        const std::pair whose(trial.tester.id, trial.attempt.puzzle);
        const auto earlier = dropped.extract(whose);
        // A party's attempts have one seed, and each was ended on purpose.
        const bool goesOn = earlier && joined.at(earlier.mapped()).attempt.seed != trial.attempt.seed;
        const qsizetype row = goesOn ? earlier.mapped() : joined.size();
        if (goesOn) {
            playOn(joined[row].attempt.events, trial.attempt.events, {});
            joined[row].isGoingOn = trial.isGoingOn;
        } else {
            joined << trial;
        }
        if (wasDroppedAfterRestart(joined.at(row))) {
            dropped[whose] = row;
        }
    }
    return joined;
}

} // namespace

QList<Trial> withoutRepeats(const QList<Trial>& trials)
{
    QList<QList<Trial>> byAttempt;
    std::map<decltype(identityOf({})), qsizetype> rows;
    for (const Trial& trial : trials) {
        const auto [row, isNew] = rows.try_emplace(identityOf(trial), byAttempt.size());
        (isNew ? byAttempt.emplaceBack() : byAttempt[row->second]) << trial;
    }
    QList<Trial> kept;
    for (const QList<Trial>& copies : std::as_const(byAttempt)) {
        // With an id, several remain only if a saved game was played on in two places.
        const QList<Trial> latest = latestOf(copies);
        kept << (latest.first().attempt.id.isEmpty() ? QList{withRestartsRestored(latest)} : latest);
    }
    return withDroppedJoined(kept);
}

} // namespace puzzlewright::playtest
