#include "core/assist/needs.h"

#include "core/assist/limits.h"
#include "core/sokoban/mechanics.h"

namespace puzzlewright::assist {
namespace {

Board withoutMechanic(Board board, Mechanic mechanic)
{
    for (const Point cell : cellsOf(board, mechanic)) {
        if (mechanic == Mechanic::Colour) {
            board.setBoxColour(cell, Colour::None);
            board.setTargetColour(cell, Colour::None);
        } else if (mechanic == Mechanic::Hole) {
            fillHole(board, cell);
        } else {
            board.setFeature(cell, {});
        }
    }
    return board;
}

/// Such as an arrow that points the only way to go, or a red box among plain targets. False unless proved.
bool playsAsWellWithout(const Board& board, Mechanic mechanic, const Moves& known, const Limits& limits)
{
    constexpr std::uint64_t nodes = 100'000;
    const Board plain = withoutMechanic(board, mechanic);
    return std::ranges::all_of(std::array{solver::Goal::FewestPushes, solver::Goal::FewestMoves}, [&](auto goal) {
        const solver::Result with = limits.solve(board, nodes, goal, known);
        if (!with.isOptimal || with.solution.empty() || untilSolved(plain, with.solution) != with.solution) {
            return false;
        }
        const solver::Result without = limits.solve(plain, nodes, goal, with.solution);
        return without.isOptimal && lengthBy(goal, without.solution) == lengthBy(goal, with.solution);
    });
}

Needs needsOf(const Rulings& rulings)
{
    Needs needs;
    for (const Ruling& ruling : rulings) {
        needs.push_back({ruling});
    }
    return needs;
}

} // namespace

Needs possibleNeeds(const Board& board)
{
    const MechanicSet present = mechanicsOf(board);
    Needs needs;
    for (const Mechanic mechanic : allMechanics) {
        if (present.contains(mechanic)) {
            needs.push_back({{Rule::uses(mechanic)}});
        }
    }
    return needs;
}

Needs checkNeeds(const Board& board, const Moves& known, const solver::Options& options,
                 const std::function<void(const Needs&)>& report)
{
    Needs needs = possibleNeeds(board);
    if (needs.empty()) {
        return needs;
    }
    // Without a solution, every rule would hold for want of one to break it.
    const Limits limits(options);
    const solver::Result first =
        limits.solve(board, options.nodeLimit.value_or(UINT64_MAX), solver::Goal::AnySolution, known);
    if (first.verdict != solver::Verdict::Solvable) {
        return first.verdict == solver::Verdict::Unknown ? needs : Needs();
    }
    Rules rules;
    std::ranges::transform(needs, std::back_inserter(rules), &Need::rule);
    needs = needsOf(checkRules(board, rules, std::array{first.solution, known}, limits.with(options.nodeLimit),
                               [&report](const Rulings& rulings) {
                                   if (report) {
                                       report(needsOf(rulings));
                                   }
                               }));
    for (Need& need : needs) {
        need.makesNoDifference =
            need.standing == Standing::Proved && playsAsWellWithout(board, need.rule.mechanic, first.solution, limits);
    }
    return needs;
}

} // namespace puzzlewright::assist
