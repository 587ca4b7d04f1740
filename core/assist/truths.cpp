#include "core/assist/truths.h"

#include "core/assist/intent_check.h"

#include <cstdlib>

namespace puzzlewright::assist {
namespace {

/// A rule can hold only if this one solution keeps it.
Rules candidatesFrom(const Board& board, const Moves& solution)
{
    CellSet landings(board.bounds());
    CellSet steps(board.bounds());
    std::optional<Point> lastLanding;
    MechanicSet used;
    traceMoves(board, solution, [&](const Motion& motion) {
        used.insert(motion.used);
        for (const Point cell : motion.player.cells()) {
            steps.set(cell, true);
        }
        if (motion.box) {
            lastLanding = motion.box->to;
            for (const Point cell : motion.box->cells()) {
                landings.set(cell, true);
            }
        }
    });
    Rules rules;
    if (lastLanding) {
        rules.push_back(Rule::atLeast(pushCount(solution)));
    }
    if (board.boxCount() > 1 && lastLanding && hasTarget(board.at(*lastLanding))) {
        rules.push_back({Rule::Kind::FillsLast, *lastLanding});
    }
    for (const Mechanic mechanic : allMechanics) {
        if (used.contains(mechanic) && mechanic != Mechanic::Exit) { // That every solution ends there is plain.
            rules.push_back(Rule::uses(mechanic));
        }
    }
    for (const Point cell : board.cellsWhere(hasBox)) {
        if (board.isCovered(cell) || board.boxCount() > board.targetCount()) {
            rules.push_back({Rule::Kind::BoxMoves, cell});
        }
    }
    for (const Point cell : pointsOf(landings)) {
        if (!hasTarget(board.at(cell))) {
            rules.push_back({Rule::Kind::BoxCrosses, cell});
        }
    }
    for (const Point cell : pointsOf(steps)) {
        if (!hasBox(board.at(cell)) && board.featureAt(cell).kind != Feature::Kind::Exit) {
            rules.push_back({Rule::Kind::PlayerVisits, cell});
        }
    }
    return rules;
}

/// Neighbouring cells of one corridor tell of one idea.
bool saysTheSame(const Rule& a, const Rule& b)
{
    if (!a.hasCell() || !b.hasCell()) {
        return a.kind == b.kind && a.mechanic == b.mechanic;
    }
    const auto isOfGround = [](const Rule& rule) {
        return rule.kind == Rule::Kind::BoxCrosses || rule.kind == Rule::Kind::PlayerVisits;
    };
    const int distance = std::abs(a.cell.x - b.cell.x) + std::abs(a.cell.y - b.cell.y);
    return a == b || (isOfGround(a) && isOfGround(b) && distance <= 1);
}

} // namespace

Truths truthsOf(const Board& board, const Moves& solution, const solver::Options& options)
{
    Rulings rulings = checkRules(board, candidatesFrom(board, solution), std::span(&solution, 1), options);
    // What boxes do comes before where the player walks, and a longer proof tells of a deeper reason.
    std::ranges::stable_sort(rulings, std::greater(), [](const Ruling& ruling) {
        return std::pair(ruling.rule.kind != Rule::Kind::PlayerVisits, ruling.nodes);
    });
    Truths truths;
    for (const Ruling& ruling : rulings) {
        if (ruling.standing == Standing::Proved) {
            truths.rules.push_back(ruling.rule);
        } else if (ruling.standing == Standing::Bypassed && ruling.rule.kind == Rule::Kind::BoxMoves) {
            truths.idleBoxes.push_back(ruling.rule.cell);
        }
    }
    return truths;
}

Rules worthOffering(const Rules& truths, const Rules& rules)
{
    constexpr std::array mostOfKind{3, 1, 2, 1, 1, 3}; // By Rule::Kind.
    Rules offers;
    for (const Rule& truth : truths) {
        const auto isRepeat = [&truth](const Rule& other) { return saysTheSame(truth, other); };
        if (std::ranges::count(offers, truth.kind, &Rule::kind) < mostOfKind[static_cast<int>(truth.kind)] &&
            std::ranges::none_of(offers, isRepeat) && std::ranges::none_of(rules, isRepeat)) {
            offers.push_back(truth);
        }
    }
    return offers;
}

} // namespace puzzlewright::assist
