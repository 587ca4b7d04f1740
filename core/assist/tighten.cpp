#include "core/assist/limits.h"
#include "core/assist/optimiser.h"
#include "core/assist/suggestions.h"

namespace puzzlewright::assist {
namespace {

using namespace solver;

constexpr std::uint64_t tighteningNodeLimit = 2'000'000;

/// Where the player or a moving box ever is.
CellSet cellsUsedBy(const Board& board, const Moves& solution)
{
    CellSet used(board.bounds());
    Point player = *board.start();
    used.set(player, true);
    for (const Move move : solution) {
        player = player + move.direction;
        used.set(player, true);
        if (move.movesBox) {
            used.set(player + move.direction, true);
        }
    }
    return used;
}

} // namespace

std::optional<Suggestion> tightened(const Board& board, const Locks& locks, const Options& options)
{
    const Limits limits(options);
    Options search = limits.with(tighteningNodeLimit, Goal::FewestPushes, 0.7);
    search.previousSolution = options.previousSolution;
    const Result best = solve(board, search);
    if (best.solution.empty()) {
        return std::nullopt;
    }
    const Replay previous = replay(board, lurdOf(options.previousSolution));
    Suggestion suggestion{.solution = previous.moves, .isOptimal = best.isOptimal};
    if (!previous.solves || pushCount(previous.moves) > pushCount(best.solution)) {
        suggestion.solution = polished(board, best.solution, limits.with(tighteningNodeLimit, Goal::FewestPushes));
    }
    const CellSet used = cellsUsedBy(board, suggestion.solution);
    const CellSet area = board.playArea();
    for (const Point point : board.bounds()) {
        if ((area.at(point) || hasBox(board.at(point))) && !used.at(point) && !locks.contains(point)) {
            suggestion.edits.push_back(
                {hasBox(board.at(point)) ? Edit::Kind::WallUpBox : Edit::Kind::AddWall, point, point});
        }
    }
    return suggestion;
}

} // namespace puzzlewright::assist
