#include "core/assist/difficulty.h"

#include "core/assist/limits.h"
#include "core/assist/optimiser.h"
#include "core/assist/reach.h"
#include "core/assist/simulated_player.h"
#include "core/assist/upright.h"

#include <cmath>
#include <numeric>

namespace puzzlewright::assist {
namespace {

using namespace solver;

constexpr std::uint64_t searchNodeLimit = 100'000;
constexpr std::uint64_t polishNodeLimit = 300'000;
constexpr std::uint64_t nodesForEachPush = 300;
constexpr int sampledPositions = 10;
constexpr int mostSampledPushes = 200;

/// With this, published levels spread over the grades about as they do by `scoreForPlays`.
constexpr double failureAtTopScore = 0.45;

/// Libraries differ in the last digit of a logarithm.
double roundedScore(double score)
{
    return std::min(Difficulty::topScore, std::round(100 * score) / 100);
}

struct PushTally {
    int offered = 0;
    int losing = 0;

    void addPushesFrom(const Board& position, const Limits& limits)
    {
        for (const Motion& push : Reach(position, Position(position), Reach::Extent::Anywhere).choices()) {
            if (offered == mostSampledPushes) {
                break;
            }
            Board pushed = position;
            walkAndMove(pushed, push.player.from, push.move.direction);
            ++offered;
            losing += solvePosition(pushed, limits.with(nodesForEachPush)).verdict == Verdict::Unsolvable ? 1 : 0;
        }
    }
};

Difficulty solutionOf(const Board& board, const Moves& previousSolution, const Limits& limits)
{
    const Goal measure = measureOf(board);
    Result result = solveAsPlayed(board, limits.with(searchNodeLimit, measure, 0.6));
    Difficulty difficulty{result.verdict, std::move(result.solution), result.isOptimal, 0, result.nodes};
    if (!result.isOptimal && !previousSolution.empty()) {
        const Replay known = replay(board, lurdOf(previousSolution));
        if (known.solves &&
            (result.verdict != Verdict::Solvable || isShorter(known.moves, difficulty.solution, measure))) {
            difficulty.verdict = Verdict::Solvable;
            difficulty.solution = known.moves;
        }
    }
    return difficulty;
}

} // namespace

std::optional<double> Difficulty::score() const
{
    return verdict == Verdict::Solvable ? std::optional(roundedScore(topScore * playing.failure / failureAtTopScore))
                                        : std::nullopt;
}

double scoreForPlays(int failed, int won)
{
    constexpr double logOddsAtZero = -1.719; // So many plays are given up even where nothing misleads.
    // With two plays more, split as usual, so that a few plays give no extreme.
    const double logOdds = std::log((failed + 0.6) / (won + 1.4)) - logOddsAtZero;
    return roundedScore(4.9 * std::pow(std::max(0.0, logOdds), 0.65));
}

std::optional<Grade> Difficulty::grade() const
{
    const std::optional<double> value = score();
    return value ? std::optional(gradeOf(*value)) : std::nullopt;
}

Grade gradeOf(double score)
{
    return std::min(static_cast<Grade>(score / Difficulty::gradeSpan), Grade::VeryHard);
}

int boxChanges(const Board& board, std::span<const Move> moves)
{
    int changes = 0;
    std::optional<Point> lastBox;
    traceMoves(board, moves, [&](const Motion& motion) {
        if (motion.box) {
            changes += lastBox && *lastBox != motion.box->from ? 1 : 0;
            lastBox = motion.box->to;
        }
    });
    return changes;
}

std::vector<int> easiestFirst(std::span<const std::optional<double>> scores)
{
    std::vector<int> order(scores.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](int index) { return scores[index].value_or(Difficulty::topScore + 1); });
    return order;
}

std::vector<Jump> jumpsIn(std::span<const std::optional<double>> scores)
{
    constexpr double leastRise = 0.75 * Difficulty::gradeSpan;
    std::vector<Jump> jumps;
    std::optional<double> last;
    for (int index = 0; index < std::ssize(scores); ++index) {
        if (scores[index] && last && *scores[index] - *last >= leastRise) {
            jumps.push_back({index, *scores[index] - *last});
        }
        last = scores[index] ? scores[index] : last;
    }
    return jumps;
}

double losingShare(Board position, const Moves& solution, const Options& options)
{
    const Limits limits(options);
    const int interval = (pushCount(solution) + sampledPositions - 1) / sampledPositions;
    PushTally tally;
    int pushes = 0;
    for (const Move move : solution) {
        if (move.movesBox && pushes++ % interval == 0) {
            tally.addPushesFrom(position, limits);
        }
        (void)stepForward(position, move.direction);
    }
    return tally.offered == 0 ? 0 : static_cast<double>(tally.losing) / tally.offered;
}

Difficulty difficultyOf(const Board& board, const Options& options)
{
    const Limits limits(options);
    const Upright upright(board); // Or the search might just succeed in one orientation, and just fail in another.
    Difficulty difficulty = solutionOf(upright.board(), upright.turned(options.previousSolution), limits);
    difficulty.hasMechanics = !board.isClassic();
    if (difficulty.verdict == Verdict::Solvable) {
        difficulty.playing = playingOf(ordealOf(board, limits));
        // A search for the fewest pushes hops between boxes for no reason.
        difficulty.solution = upright.turnedBack(
            polished(upright.board(), difficulty.solution, limits.with(polishNodeLimit, measureOf(board), 0.5)));
        difficulty.boxChanges = boxChanges(board, difficulty.solution);
    }
    difficulty.wasHurried = limits.areReached(0.5); // No search is stopped sooner.
    return difficulty;
}

} // namespace puzzlewright::assist
