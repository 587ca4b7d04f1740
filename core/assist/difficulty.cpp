#include "core/assist/difficulty.h"

#include "core/assist/limits.h"
#include "core/assist/optimiser.h"
#include "core/assist/reach.h"
#include "core/assist/simulated_player.h"

#include <cmath>
#include <numeric>
#include <set>

namespace puzzlewright::assist {
namespace {

using namespace solver;

constexpr std::uint64_t searchNodeLimit = 100'000;
constexpr std::uint64_t polishNodeLimit = 300'000;
constexpr std::uint64_t nodesForEachPush = 300;
constexpr int sampledPositions = 10;
constexpr int mostSampledPushes = 200;

// From `difficulty_bench`, which fits the log odds that a real play fails.
constexpr Difficulty::Terms weights{0.578, 0.189, 0.172, 0.026};
constexpr double logOddsAtZero = -1.719;

/// From the log odds above those of a trivial level. The curve spreads published levels over the grades.
double scoreAbove(double logOdds)
{
    // Rounded, since libraries differ in the last digit of a logarithm.
    return std::min(Difficulty::topScore, std::round(490 * std::pow(std::max(0.0, logOdds), 0.65)) / 100);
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

/// How far the solution is from splitting into single boxes' problems.
void measureInterplay(const Board& board, Difficulty& difficulty)
{
    std::set<Point> moved; // Where those boxes are now.
    std::optional<Point> last;
    traceMoves(board, difficulty.solution, [&](const Motion& motion) {
        if (const std::optional<Travel>& box = motion.box) {
            difficulty.returns += moved.erase(box->from) > 0 && last != box->from ? 1 : 0;
            difficulty.unpackings += hasTarget(board.at(box->from)) && last != box->from ? 1 : 0;
            last = motion.fillsHole ? std::nullopt : std::optional(box->to);
            if (last) {
                moved.insert(*last);
            }
        }
    });
}

double narrownessOf(const Board& board)
{
    const CellSet area = board.playArea();
    const std::vector<Point> floor = pointsOf(area);
    const auto isNarrow = [&area](Point point) {
        return std::ranges::count_if(directions, [&](Direction way) { return area.at(point + way); }) <= 2;
    };
    return static_cast<double>(std::ranges::count_if(floor, isNarrow)) / static_cast<double>(floor.size());
}

void simulatePlayer(Board board, Difficulty& difficulty, const Limits& limits)
{
    Moves solution = difficulty.solution;
    while (board.isSolved() && !solution.empty()) { // The puzzle begins with the first push.
        (void)stepForward(board, solution.front().direction);
        solution.erase(solution.begin());
    }
    if (solution.empty() || !SimulatedPlayer::canPlay(board, solution)) { // In small levels these rise together so.
        difficulty.risk = difficulty.returns;
        difficulty.falseLeads = std::min<double>(difficulty.returns, SimulatedPlayer::mostFalseLeads);
        return;
    }
    const SimulatedPlayer player(board, solution, limits);
    difficulty.risk = -std::log(std::max(player.chanceOfWinning(), 1e-300));
    difficulty.falseLeads = player.falseLeads();
}

} // namespace

Difficulty::Terms Difficulty::terms() const
{
    constexpr double narrownessOfOpenRoom = 0.1; // A slip costs more where there is no room to turn round.
    return {std::log1p(risk) * (narrownessOfOpenRoom + narrowness), std::log1p(falseLeads), std::log1p(unpackings),
            std::log1p(returns)};
}

Difficulty::Terms Difficulty::weighed() const
{
    Terms each = terms();
    std::ranges::transform(each, weights, each.begin(), std::multiplies());
    return each;
}

std::optional<double> Difficulty::score() const
{
    const Terms each = weighed();
    return verdict == Verdict::Solvable ? std::optional(scoreAbove(std::accumulate(each.begin(), each.end(), 0.0)))
                                        : std::nullopt;
}

double scoreForPlays(int failed, int won)
{
    // With two plays more, split as usual, so that a few plays give no extreme.
    return scoreAbove(std::log((failed + 0.6) / (won + 1.4)) - logOddsAtZero);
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
    const Goal measure = measureOf(board);
    Result result = solveAsPlayed(board, limits.with(searchNodeLimit, measure, 0.6));
    Difficulty difficulty{result.verdict, std::move(result.solution), result.isOptimal, 0, result.nodes};
    difficulty.hasMechanics = !board.isClassic();
    if (!result.isOptimal && !options.previousSolution.empty()) {
        const Replay known = replay(board, lurdOf(options.previousSolution));
        if (known.solves &&
            (result.verdict != Verdict::Solvable || isShorter(known.moves, difficulty.solution, measure))) {
            difficulty.verdict = Verdict::Solvable;
            difficulty.solution = known.moves;
        }
    }
    if (difficulty.verdict == Verdict::Solvable) {
        // A search for the fewest pushes hops between boxes for no reason.
        difficulty.solution = polished(board, difficulty.solution, limits.with(polishNodeLimit, measure, 0.5));
        difficulty.boxChanges = boxChanges(board, difficulty.solution);
        difficulty.narrowness = narrownessOf(board);
        measureInterplay(board, difficulty);
        simulatePlayer(board, difficulty, limits);
    }
    difficulty.wasHurried = limits.areReached(0.5); // No search is stopped sooner.
    return difficulty;
}

} // namespace puzzlewright::assist
