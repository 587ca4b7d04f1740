#include "core/assist/difficulty.h"
#include "core/playtest/witness.h"

#include <QSet>

#include <algorithm>

namespace puzzlewright::playtest {
namespace {

/// Nothing if the attempt has no deal that fits the puzzle.
std::optional<Playthrough> replayBefore(Witness& witness, const Puzzle& puzzle, const Trial& trial)
{
    Attempt dealt = trial.attempt;
    dealt.events = {};
    Result<Playthrough> play = Playthrough::replay(puzzle, dealt);
    if (!play) {
        return std::nullopt;
    }
    witness.begin(*play, trial.tester);
    for (const Event& event : trial.attempt.events) {
        if (!play->game().isSolved() && play->record(event)) {
            witness.see(*play, event);
        }
    }
    witness.end(*play);
    return std::move(*play);
}

void replayAll(LevelEvidence& evidence, const std::stop_token& stop, const std::function<bool()>& proceed)
{
    const std::unique_ptr<Witness> witness =
        std::visit([&stop](const auto& puzzle) { return witnessOf(puzzle, stop); }, evidence.puzzle);
    QList<Duration> toSolve;
    QList<Duration> toGiveUp;
    for (const Trial& trial : std::as_const(evidence.trials)) {
        if (const auto play = proceed() ? replayBefore(*witness, evidence.puzzle, trial) : std::nullopt) {
            const Tally& tally = play->tally();
            (play->game().isSolved() ? toSolve : toGiveUp) << tally.clock;
            evidence.hasSolved[trial.tester.id] |= play->game().isSolved();
            evidence.undos += tally.undos;
            evidence.restarts += tally.restarts;
            evidence.aided += tally.aids.contains(Aid::Hint) || tally.aids.contains(Aid::Solution) ? 1 : 0;
        }
    }
    evidence.solved = static_cast<int>(toSolve.size());
    evidence.attempts = evidence.solved + static_cast<int>(toGiveUp.size());
    evidence.medianToSolve = medianOf(toSolve);
    evidence.medianToGiveUp = medianOf(toGiveUp);
    witness->testify(evidence);
}

} // namespace

std::optional<Duration> medianOf(QList<Duration> durations)
{
    std::ranges::sort(durations);
    return durations.isEmpty()
               ? std::nullopt
               : std::optional((durations[(durations.size() - 1) / 2] + durations[durations.size() / 2]) / 2);
}

int LevelEvidence::solvers() const
{
    return static_cast<int>(std::count(hasSolved.begin(), hasSolved.end(), true));
}

std::optional<double> LevelEvidence::measuredScore() const
{
    return attempts > 0 && traitsOf(puzzle).hasSolutions
               ? std::optional(assist::scoreForPlays(attempts - solved + restarts, solved))
               : std::nullopt;
}

QList<int> LevelEvidence::slowestPieces() const
{
    QList<int> placed;
    for (int piece = 0; piece < pieces.size(); ++piece) {
        if (pieces[piece].placings > 0) {
            placed << piece;
        }
    }
    std::ranges::stable_sort(placed, std::greater(), [this](int piece) { return pieces[piece].mean(); });
    return placed;
}

Evidence evidenceOf(const Pack& pack, const QList<Trial>& trials, const Monitor& monitor, const Evidence& earlier)
{
    const Placer placer(pack);
    QHash<int, std::array<QList<Trial>, 2>> byRow; // Present and older.
    QHash<QString, int> furthest;
    Evidence evidence;
    for (const Trial& trial : withoutRepeats(trials)) {
        if (const std::optional<Placer::Place> place = placer.placeOf(trial, {})) {
            byRow[place->row][place->isOlder ? 1 : 0] << trial;
            furthest[trial.tester.id] = std::max(furthest.value(trial.tester.id), place->row);
            ++evidence.attempts;
        }
    }
    evidence.testers = static_cast<int>(furthest.size());
    int done = 0;
    for (const auto& [row, played] : byRow.asKeyValueRange()) {
        const Level& level = pack.levels[row];
        LevelEvidence own = earlier.levels.value(level.id);
        if (own.puzzle != level.puzzle || !std::ranges::equal(std::as_const(own.trials), std::as_const(played[0]))) {
            own = {.puzzle = level.puzzle, .trials = played[0]};
            replayAll(own, monitor.stop, [&] { return monitor.proceed(done++, evidence.attempts); });
        }
        own.olderAttempts = static_cast<int>(played[1].size());
        own.leftHere = 0;
        for (const auto& [tester, hasSolved] : std::as_const(own.hasSolved).asKeyValueRange()) {
            own.leftHere += furthest[tester] == row && !(hasSolved && row + 1 == pack.levels.size()) ? 1 : 0;
        }
        evidence.levels[level.id] = own;
    }
    return evidence;
}

} // namespace puzzlewright::playtest
