#include "core/assist/solved_start.h"

#include "core/assist/limits.h"
#include "core/sokoban/paths.h"
#include "core/sokoban/validation.h"

namespace puzzlewright::assist {
namespace {

using namespace solver;

/// The player's cell before a first push, and its direction.
using Opening = std::pair<Point, Direction>;

std::vector<Opening> openingsOf(const Board& level)
{
    const CellSet reach = flood(level.bounds(), *level.start(), [&](Point point) { return isFree(level.at(point)); });
    std::vector<Opening> openings;
    for (const Point box : level.cellsWhere(hasBox)) {
        for (const Direction direction : directions) {
            if (reach.at(box - direction) && isFree(level.at(box + direction))) {
                openings.emplace_back(box - direction, direction);
            }
        }
    }
    return openings;
}

Result solveAfter(const Opening& opening, const Board& level, const Options& options)
{
    const auto [behind, direction] = opening;
    Board position = level;
    position.set(behind, withStart(level.at(behind)));
    const Move push = stepForward(position, direction).value();
    Result result = solve(position, options);
    if (result.verdict == Verdict::Solvable) {
        Moves moves = walkTo(level, behind).value();
        moves.push_back(push);
        result.solution.insert(result.solution.begin(), moves.begin(), moves.end());
        result.isOptimal = false;
    }
    return result;
}

} // namespace

Result solveAsPlayed(const Board& level, const Options& options)
{
    if (!isComplete(level) || !level.isSolved()) {
        return solve(level, options);
    }
    const Limits limits(options);
    std::vector<Opening> undecided = openingsOf(level);
    // Each round searches deeper, so that one hard opening does not keep an easy one waiting.
    for (std::uint64_t nodes = 1000; !undecided.empty(); nodes *= 8) {
        for (const Opening& opening : std::exchange(undecided, {})) {
            Result result = solveAfter(opening, level, limits.with(nodes));
            if (result.verdict == Verdict::Unsolvable) {
                continue;
            }
            if (result.verdict == Verdict::Solvable || result.cause == Cause::OutOfMemory || limits.areReached()) {
                return result;
            }
            undecided.push_back(opening);
        }
    }
    return {.verdict = Verdict::Unsolvable, .cause = Cause::SearchExhausted};
}

} // namespace puzzlewright::assist
