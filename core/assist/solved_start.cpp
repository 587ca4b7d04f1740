#include "core/assist/solved_start.h"

#include "core/assist/limits.h"
#include "core/assist/reach.h"
#include "core/sokoban/validation.h"
#include "core/solver/as_played.h"

namespace puzzlewright::assist {
namespace {

using namespace solver;

/// The player's cell before a first push, and its direction.
using Opening = std::pair<Point, Direction>;

std::vector<Opening> openingsOf(const Board& level)
{
    std::vector<Opening> openings;
    for (const Motion& push : Reach(level, Position(level), Reach::Extent::Anywhere).choices()) {
        openings.emplace_back(push.player.from, push.move.direction);
    }
    return openings;
}

Result solveAfter(const Opening& opening, Board position, const Options& options)
{
    const Moves moves = walkAndMove(position, opening.first, opening.second);
    Result result = solve(position, options);
    if (result.verdict == Verdict::Solvable) {
        result.solution.insert(result.solution.begin(), moves.begin(), moves.end());
    }
    return result;
}

} // namespace

Result solvePosition(const Board& position, const Options& options)
{
    Result result = solve(position, options);
    if (result.verdict == Verdict::Invalid) {
        result = {.verdict = Verdict::Unsolvable, .cause = Cause::SearchExhausted};
    }
    return result;
}

Result solveAsPlayed(const Board& level, const Options& options)
{
    if (!level.isClassic()) {
        return solver::mechanics::solveAsPlayed(level, options);
    }
    if (!isComplete(level) || !level.isSolved()) {
        return solve(level, options);
    }
    const auto began = std::chrono::steady_clock::now();
    const Limits limits(options);
    const std::uint64_t mostNodes = options.nodeLimit.value_or(UINT64_MAX);
    std::vector<Opening> open = openingsOf(level);
    Result best{.verdict = Verdict::Unsolvable, .cause = Cause::SearchExhausted};
    std::uint64_t spent = 0;
    Cause limit = Cause::None;
    // Each round searches deeper, so that one hard opening does not keep an easy one waiting.
    for (std::uint64_t nodes = 1000; !open.empty() && limit == Cause::None; nodes *= 8) {
        std::erase_if(open, [&](const Opening& opening) {
            if (limit != Cause::None) {
                return false;
            }
            if (options.goal == Goal::AnySolution && best.verdict == Verdict::Solvable) {
                return true;
            }
            const Result result =
                solveAfter(opening, level, limits.with(std::min(nodes, mostNodes - spent), options.goal));
            spent += result.nodes;
            if (result.verdict == Verdict::Solvable &&
                (best.solution.empty() || isShorter(result.solution, best.solution, options.goal))) {
                best = result;
            }
            if (result.cause == Cause::OutOfMemory || result.cause == Cause::Cancelled) {
                limit = result.cause;
            } else if (limits.areReached() || spent >= mostNodes) {
                limit = Cause::OutOfTime;
            }
            return result.verdict == Verdict::Unsolvable || result.isOptimal;
        });
    }
    if (best.solution.empty() && !open.empty()) {
        best = {.cause = limit};
    }
    best.isOptimal = options.goal != Goal::AnySolution && open.empty() && !best.solution.empty();
    best.nodes = spent;
    best.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();
    return best;
}

} // namespace puzzlewright::assist
