#include "core/assist/intent_check.h"
#include "core/assist/limits.h"
#include "core/assist/optimiser.h"
#include "core/assist/suggestions.h"
#include "core/sokoban/paths.h"

namespace puzzlewright::assist {
namespace {

using namespace solver;

constexpr std::uint64_t tighteningNodeLimit = 2'000'000;

} // namespace

std::optional<Suggestion> tightened(const Board& board, const Intent& intent, const Options& options)
{
    const Limits limits(options);
    const Goal measure = measureOf(board);
    Options search = limits.with(tighteningNodeLimit, measure, 0.7);
    search.previousSolution = options.previousSolution;
    const Result best = solve(board, search);
    if (best.solution.empty()) {
        return std::nullopt;
    }
    const Replay previous = replay(board, lurdOf(options.previousSolution));
    Suggestion suggestion{.solution = previous.moves, .isOptimal = best.isOptimal};
    if (Moves intended = asItPlays(board, intent.solution); !intended.empty()) {
        suggestion.isOptimal = best.isOptimal && lengthBy(measure, intended) == lengthBy(measure, best.solution);
        suggestion.solution = std::move(intended);
    } else if (!previous.solves || lengthBy(measure, previous.moves) > lengthBy(measure, best.solution)) {
        suggestion.solution = polished(board, best.solution, limits.with(tighteningNodeLimit, measure));
    }
    CellSet used = cellsUsedBy(board, suggestion.solution);
    for (const Rule& rule : intent.rules) { // The solution may be one that bypasses it.
        if (rule.hasCell() && rule.fits(board)) {
            used.set(rule.cell, true);
        }
    }
    const CellSet area = board.playArea();
    for (const Point point : board.bounds()) {
        if ((area.at(point) || hasBox(board.at(point))) && !used.at(point) && !intent.locks.contains(point) &&
            wallOnlyBlocks(board, point) && !board.markers().contains(point)) {
            suggestion.edits.push_back(
                {hasBox(board.at(point)) ? Edit::Kind::WallUpBox : Edit::Kind::AddWall, point, point});
        }
    }
    return suggestion;
}

} // namespace puzzlewright::assist
