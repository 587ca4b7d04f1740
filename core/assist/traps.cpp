#include "core/assist/traps.h"

#include "core/assist/reach.h"
#include "core/assist/temptations.h"

#include <algorithm>
#include <map>
#include <tuple>

namespace puzzlewright::assist {
namespace {

using Temptation = Temptations::Temptation;

constexpr std::size_t mostTraps = 6;
constexpr std::size_t mostSuspects = 60;
constexpr std::uint64_t nodesForEachSuspect = 5000;
constexpr double leastTemptation = 0.05;

/// One for each push on the board: its likeliest occasion, with the weight of all. The most tempting first.
std::vector<Temptation> suspectsOf(const Temptations& temptations)
{
    std::vector<Temptation> all = temptations.all();
    std::ranges::stable_sort(all, std::greater(), [&temptations](const Temptation& each) {
        return each.weight * (temptations.isLost(each.choice.to) ? 2 : 1);
    });
    std::vector<Temptation> suspects;
    std::map<std::tuple<Point, Direction, bool>, std::size_t> rows;
    for (const Temptation& each : all) {
        const Move move = each.choice.move;
        if (const auto [row, isNew] =
                rows.try_emplace({each.choice.player, move.direction, move.movesBox}, suspects.size());
            isNew) {
            suspects.push_back(each);
        } else {
            suspects[row->second].weight += each.weight;
        }
    }
    std::erase_if(suspects, [](const Temptation& each) { return each.weight < leastTemptation; });
    std::ranges::stable_sort(suspects, std::greater(), &Temptation::weight);
    suspects.resize(std::min(suspects.size(), mostSuspects));
    return suspects;
}

/// The way to the furthest position, with no push that plainly loses.
int pushesLeftIn(const Board& lost)
{
    constexpr int mostLostPositions = 5000;
    const std::unique_ptr<PositionGraph> graph = PositionGraph::of(lost);
    std::vector<int> depths{0};
    for (int next = 0; next < graph->size() && graph->size() < mostLostPositions; ++next) {
        graph->expand(next);
        for (const PositionGraph::Choice& choice : (*graph)[next].choices) {
            if (choice.to == std::ssize(depths)) {
                depths.push_back(depths[next] + (choice.move.movesBox ? 1 : 0));
            }
        }
    }
    return std::ranges::max(depths);
}

void makeChoice(const PositionGraph::Choice& choice, Board& position, Moves& moves)
{
    std::ranges::copy(walkAndMove(position, choice.player, choice.move.direction), std::back_inserter(moves));
}

} // namespace

std::vector<Trap> trapsOf(const Board& board, const Moves& solution, const solver::Options& options)
{
    if (board.isSolved() || !Temptations::canJudge(board, solution)) {
        return {};
    }
    const Limits limits(options);
    const Temptations temptations(board, solution, limits);
    std::vector<Trap> traps;
    for (const auto& [from, choice, weight] : suspectsOf(temptations)) {
        Trap trap{markedCell(choice.player, choice.move), choice.move.direction};
        Board position = board;
        for (const PositionGraph::Choice& earlier : temptations.choicesTo(from)) {
            makeChoice(earlier, position, trap.moves);
        }
        makeChoice(choice, position, trap.moves);
        if (temptations.isLost(choice.to) ||
            solvePosition(position, limits.with(nodesForEachSuspect)).verdict == solver::Verdict::Unsolvable) {
            trap.hiddenFor = pushesLeftIn(position);
            if (trap.hiddenFor > 0 || !trap.isPush()) { // Nothing on the board ever shows that a step has lost.
                traps.push_back(std::move(trap));
            }
        }
        if (traps.size() == mostTraps) {
            break;
        }
    }
    std::ranges::stable_sort(traps, std::greater(), &Trap::hiddenFor);
    return traps;
}

} // namespace puzzlewright::assist
