#include "core/base/limits.h"
#include "core/sokoban/validation.h"
#include "core/solver/board/walking.h"
#include "core/solver/design/bypass_search.h"
#include "core/solver/mechanics/attempt.h"
#include "core/solver/shortest/bounded.h"
#include "core/solver/support/disposal.h"

#include <new>

namespace puzzlewright::solver {
namespace {

Ban banFor(const Rule& rule, const Board& board, const CellSet& area, const Layout& layout)
{
    if (!rule.fits(board) || !area.at(rule.cell)) {
        return {};
    }
    const Square square = layout.squareAt(rule.cell);
    if (rule.kind == Rule::Kind::BoxCrosses) {
        return {.landing = square};
    }
    return rule.kind == Rule::Kind::FillsLast ? Ban{.lastLanding = square} : Ban{.stepping = square};
}

/// Empty if there is none.
Moves searchWithBan(const Rule& rule, const Board& board, Meter& meter)
{
    const CellSet area = board.playArea();
    for (const Point point : board.bounds()) {
        if (!area.at(point) && hasBox(board.at(point)) != hasTarget(board.at(point))) {
            return {};
        }
    }
    const Layout layout(board, area);
    const Ban ban = banFor(rule, board, area, layout);
    const Puzzle puzzle(layout, meter, ban.landing);
    const Steps known = pushesOf(layout, untilSolved(board, meter.budget().options().previousSolution));
    constexpr int mostWords = (limits::boardSide + 1) * limits::boardSide / wordBits;
    const std::optional<Steps> pushes = withSmallestBits<1, 2, 6, 10, 64, mostWords>(layout, [&]<int Words>() {
        Disposable<BypassSearch<Words>> search(meter.budget());
        search.emplace(puzzle, ban, meter);
        return search->run(known);
    });
    if (!pushes) {
        return {};
    }
    // Like any solution, it is checked by the game's own rules.
    Moves moves = untilSolved(board, withWalking(layout, *pushes, meter, ban.stepping).value_or(Moves()));
    if (moves.empty() || rule.isKeptBy(moves, board)) {
        throw Interrupted{};
    }
    return moves;
}

/// A plain board whose solutions are just those that break the rule, if there is one. The whole solver can then help.
std::optional<Board> plainEquivalent(const Rule& rule, Board board)
{
    if (board.isSolved()) {
        return std::nullopt;
    }
    if (!rule.fits(board)) {
        return board;
    }
    // A box leaves a cell only as the player steps onto it. So where the player never steps, bare floor is of no use
    // and a box on its target stays.
    const Cell cell = board.at(rule.cell);

    if (rule.asksForStep() && (cell == Cell::Floor || cell == Cell::BoxOnTarget)) {
        board.set(rule.cell, Cell::Wall);
        return board;
    }
    return std::nullopt;
}

} // namespace

Result solveBreaking(const Rule& rule, const Board& board, const Options& options)
{
    if (!board.isClassic()) {
        return mechanics::solveAgainst(rule, board, options);
    }
    if (!isComplete(board)) {
        return {.verdict = Verdict::Invalid};
    }
    if (rule.kind == Rule::Kind::AtLeastPushes) {
        return solveInFewerPushes(board, rule.pushes, options);
    }
    if (const std::optional<Board> plain = plainEquivalent(rule, board)) {
        Options any = options;
        any.goal = Goal::AnySolution;
        return solve(*plain, any);
    }

    if (rule.asksForStep() && board.at(rule.cell) == Cell::Box) {
        return {.verdict = Verdict::Unsolvable};
    }
    Budget budget(options);
    Meter meter(budget);
    Result result;
    try {
        budget.check(0);
        result.solution = searchWithBan(rule, board, meter);
        result.verdict = result.solution.empty() ? Verdict::Unsolvable : Verdict::Solvable;
    } catch (const Interrupted& interrupted) {
        result.cause = interrupted.cause;
    } catch (const std::bad_alloc&) {
        result.cause = Cause::OutOfMemory;
    }
    meter.reportNodes();
    result.nodes = budget.nodes();
    result.seconds = budget.seconds();
    return result;
}

} // namespace puzzlewright::solver
