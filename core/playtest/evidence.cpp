#include "core/assist/difficulty.h"
#include "core/pack/piece_choices.h"
#include "core/playtest/placer.h"
#include "core/playtest/repeats.h"
#include "core/playtest/same_play.h"
#include "core/playtest/witness.h"

#include <QMap>
#include <QSet>

#include <algorithm>

namespace puzzlewright::playtest {
namespace {

/// Nothing if the attempt has no deal that fits the puzzle.
std::optional<Playthrough> replayBefore(Witness& witness, const Puzzle& puzzle, const Trial& trial, int row)
{
    Attempt dealt = trial.attempt;
    dealt.events = {};
    Result<Playthrough> play = Playthrough::replay(puzzle, dealt);
    if (!play) {
        return std::nullopt;
    }
    witness.begin(*play, row);
    for (const Event& event : trial.attempt.events) {
        if (!play->game().isSolved() && play->record(event)) {
            witness.see(*play, event);
        }
    }
    witness.end(*play);
    return std::move(*play);
}

void tallyPlay(VersionEvidence& evidence, const Play& play)
{
    evidence.plays << play;
    ++evidence.attempts;
    evidence.solved += play.outcome == Outcome::Solved ? 1 : 0;
    evidence.goingOn += play.outcome == Outcome::GoingOn ? 1 : 0;
    evidence.undos += play.tally.undos;
    evidence.restarts += play.tally.restarts;
    evidence.aided += play.tally.aids.contains(Aid::Hint) || play.tally.aids.contains(Aid::Solution) ? 1 : 0;
    const Outcome before = evidence.outcomes.value(play.tester.id, Outcome::GaveUp);
    evidence.outcomes[play.tester.id] =
        before == Outcome::Solved || play.outcome == Outcome::GaveUp ? before : play.outcome;
}

std::optional<Duration> medianTimeTo(Outcome outcome, const QList<Play>& plays)
{
    QList<Duration> times;
    for (const Play& play : plays) {
        if (play.outcome == outcome) {
            times << play.tally.clock;
        }
    }
    return medianOf(times);
}

void replayAll(VersionEvidence& evidence, const std::stop_token& stop, const std::function<bool()>& proceed)
{
    const std::unique_ptr<Witness> witness =
        std::visit([&stop](const auto& puzzle) { return witnessOf(puzzle, stop); }, evidence.puzzle);
    for (const Trial& trial : std::as_const(evidence.trials)) {
        if (const auto play =
                proceed() ? replayBefore(*witness, evidence.puzzle, trial, evidence.attempts) : std::nullopt) {
            const Outcome unsolved = trial.isGoingOn ? Outcome::GoingOn : Outcome::GaveUp;
            tallyPlay(evidence, {trial.tester, play->attempt(), play->game().isSolved() ? Outcome::Solved : unsolved,
                                 play->tally(), play->game().counts().moves});
        }
    }
    evidence.medianToSolve = medianTimeTo(Outcome::Solved, evidence.plays);
    evidence.medianToGiveUp = medianTimeTo(Outcome::GaveUp, evidence.plays);
    witness->testify(evidence);
}

QList<Review> lastOfEachTester(QList<Review> reviews)
{
    std::ranges::stable_sort(reviews, std::greater(), [](const Review& review) { return review.feedback.writtenAt; });
    QSet<QString> heard;
    QList<Review> last;
    for (const Review& review : std::as_const(reviews)) {
        if (!heard.contains(review.tester.id) && !review.feedback.isEmpty()) {
            last << review;
        }
        heard << review.tester.id;
    }
    return last;
}

/// Sorts what testers did at one level by the version that it belongs to. Nothing is replayed yet.
LevelEvidence sortedByVersion(const Level& level, const QMap<PuzzleKey, Playtest>& byKey,
                              const QHash<PuzzleKey, Board>& boards)
{
    LevelEvidence sorted;
    sorted.puzzle = level.puzzle;
    const PuzzleKey presentKey = level.key();
    const QList<Level> choices = choicesOf(level);
    for (const auto& [key, played] : byKey.asKeyValueRange()) {
        const auto board = boards.constFind(key);
        const auto joins = [&, &key = key, &played = played](VersionEvidence& version, const PuzzleKey& versionKey) {
            const auto* sokoban = std::get_if<SokobanPuzzle>(&version.puzzle);
            const std::optional<Turns> turns = key == versionKey ? Turns()
                                               : sokoban && board != boards.constEnd()
                                                   ? turnsBetween(*board, sokoban->board)
                                                   : std::nullopt;
            if (turns) {
                for (Trial trial : played.trials) {
                    trial.attempt = carriedOver(std::move(trial.attempt), *turns, versionKey);
                    version.trials << trial;
                }
                version.reviews << played.reviews;
            }
            return turns.has_value();
        };
        if (joins(sorted, presentKey)) {
            continue;
        }
        if (const auto choice = std::ranges::find(choices, key, &Level::key); choice != choices.end()) {
            sorted.otherCounts.append({.reviews = played.reviews, .puzzle = choice->puzzle, .trials = played.trials});
            continue;
        }
        sorted.olderAttempts += static_cast<int>(played.trials.size());
        if (board == boards.constEnd()) {
            sorted.olderReviews << lastOfEachTester(played.reviews);
        } else if (std::ranges::none_of(
                       sorted.older, [&](VersionEvidence& older) { return joins(older, puzzleKey(older.puzzle)); })) {
            sorted.older.append({.reviews = played.reviews, .puzzle = SokobanPuzzle{*board}, .trials = played.trials});
        }
    }
    std::ranges::stable_sort(sorted.older, std::greater(),
                             [](const VersionEvidence& older) { return older.trials.size(); });
    return sorted;
}

/// Null unless these trials have been replayed on this puzzle.
const VersionEvidence* knownIn(const LevelEvidence& earlier, const VersionEvidence& version)
{
    const auto isSame = [&version](const VersionEvidence& known) {
        return known.puzzle == version.puzzle && std::ranges::equal(known.trials, version.trials);
    };
    for (const QList<VersionEvidence>* versions : {&earlier.older, &earlier.otherCounts}) {
        if (const auto known = std::ranges::find_if(*versions, isSame); known != versions->end()) {
            return &*known;
        }
    }
    return isSame(earlier) ? &earlier : nullptr;
}

} // namespace

std::optional<Duration> medianOf(QList<Duration> durations)
{
    std::ranges::sort(durations);
    return durations.isEmpty()
               ? std::nullopt
               : std::optional((durations[(durations.size() - 1) / 2] + durations[durations.size() / 2]) / 2);
}

int VersionEvidence::testersWith(Outcome outcome) const
{
    return static_cast<int>(std::count(outcomes.begin(), outcomes.end(), outcome));
}

std::optional<double> VersionEvidence::meanRating() const
{
    double sum = 0;
    int count = 0;
    for (const Review& review : reviews) {
        sum += review.feedback.rating;
        count += review.feedback.rating > 0 ? 1 : 0;
    }
    return count > 0 ? std::optional(sum / count) : std::nullopt;
}

std::optional<double> VersionEvidence::measuredScore() const
{
    const int failed = gaveUp() + restarts;
    return failed + solved > 0 && traitsOf(puzzle).hasSolutions ? std::optional(assist::scoreForPlays(failed, solved))
                                                                : std::nullopt;
}

QList<int> VersionEvidence::slowestPieces() const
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

Evidence evidenceOf(const Pack& pack, const Playtest& playtest, const Monitor& monitor, const Evidence& earlier)
{
    const Placer placer(pack);
    const Playtest all = placer.withBoards(playtest);
    QHash<int, QMap<PuzzleKey, Playtest>> byRow;
    QHash<QString, int> furthest;
    QSet<QString> testers;
    QSet<QString> stillPlaying;
    Evidence evidence;
    for (const Trial& trial : withoutRepeats(all.trials)) {
        if (const std::optional<int> row = placer.rowOf(trial, all)) {
            byRow[*row][trial.attempt.puzzle].trials << trial;
            furthest[trial.tester.id] = std::max(furthest.value(trial.tester.id), *row);
            testers << trial.tester.id;
            if (trial.isGoingOn) {
                stillPlaying << trial.tester.id;
            }
            ++evidence.attempts;
        }
    }
    for (const Review& review : all.reviews) {
        if (const std::optional<int> row = placer.rowOf(review, all)) {
            byRow[*row][review.puzzle].reviews << review;
            testers << review.tester.id;
        }
    }
    evidence.testers = static_cast<int>(testers.size());
    int done = 0;
    for (const auto& [row, byKey] : byRow.asKeyValueRange()) {
        const Level& level = pack.levels[row];
        const LevelEvidence before = earlier.levels.value(level.id);
        const auto study = [&](VersionEvidence& version) {
            const QList<Review> reviews = lastOfEachTester(version.reviews);
            if (const VersionEvidence* known = knownIn(before, version)) {
                version = *known;
            } else {
                replayAll(version, monitor.stop, [&] { return monitor.proceed(done++, evidence.attempts); });
            }
            version.reviews = reviews;
        };
        LevelEvidence own = sortedByVersion(level, byKey, all.boards);
        study(own);
        std::ranges::for_each(own.older, study);
        std::ranges::for_each(own.otherCounts, study);
        for (const auto& [tester, outcome] : std::as_const(own.outcomes).asKeyValueRange()) {
            const bool isThrough = outcome == Outcome::Solved && row + 1 == pack.levels.size();
            own.leftHere += furthest[tester] == row && !isThrough && !stillPlaying.contains(tester) ? 1 : 0;
        }
        evidence.levels[level.id] = own;
    }
    return evidence;
}

} // namespace puzzlewright::playtest
