#include "core/assist/needs.h"

#include "core/assist/limits.h"
#include "core/sokoban/mechanics.h"

namespace puzzlewright::assist {

Rulings checkNeeds(const Board& board, const Moves& known, const solver::Options& options,
                   const std::function<void(const Rulings&)>& report)
{
    const MechanicSet present = mechanicsOf(board);
    if (present.isEmpty()) {
        return {};
    }
    Rules rules;
    Rulings undecided;
    for (const Mechanic mechanic : allMechanics) {
        if (present.contains(mechanic)) {
            rules.push_back(Rule::uses(mechanic));
            undecided.push_back({rules.back()});
        }
    }
    // Without a solution, every rule would hold for want of one to break it.
    const Limits limits(options);
    const solver::Result first =
        limits.solve(board, options.nodeLimit.value_or(UINT64_MAX), solver::Goal::AnySolution, known);
    if (first.verdict != solver::Verdict::Solvable) {
        return first.verdict == solver::Verdict::Unknown ? undecided : Rulings();
    }
    return checkRules(board, rules, std::array{first.solution, known}, limits.with(options.nodeLimit), report);
}

} // namespace puzzlewright::assist
