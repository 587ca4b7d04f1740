#include "tests/core/solver/mechanics_oracle.h"

#include "core/sokoban/step.h"
#include "core/sokoban/validation.h"

#include <deque>
#include <unordered_set>

namespace puzzlewright::test {
namespace {

using Kind = Feature::Kind;

Board randomMixedDraft(Random& random)
{
    Board board(3 + random.below(3), 3 + random.below(2));
    std::vector<Point> floor;
    for (const Point point : board.bounds()) {
        const bool isWall = random.below(9) == 0;
        board.set(point, isWall ? Cell::Wall : Cell::Floor);
        if (!isWall) {
            floor.push_back(point);
        }
    }
    if (floor.empty()) {
        return board;
    }
    const auto any = [&] { return floor[random.below(static_cast<int>(floor.size()))]; };
    const auto colour = [&] { return allColours[random.below(2)]; };
    const auto scatter = [&](int most, auto feature) {
        for (int count = random.below(5) < 2 ? 1 + random.below(most) : 0; count > 0; --count) {
            board.setFeature(any(), feature());
        }
    };
    scatter(7, [] { return Feature{Kind::Ice}; });
    scatter(2, [] { return Feature{Kind::Hole}; });
    scatter(2, [&] { return Feature::oneWay(directions[random.below(4)]); });
    scatter(2, [] { return Feature{Kind::Exit}; });
    for (const Kind kind : {Kind::Door, Kind::Teleport, Kind::Door, Kind::Teleport}) {
        if (const Colour own = colour(); random.below(4) == 0) {
            board.setFeature(any(), {kind, own});
            board.setFeature(any(), {kind == Kind::Door ? Kind::Switch : kind, own});
        }
    }
    const int targets = random.below(8) == 0 ? 0 : 1 + random.below(3);
    const bool isColoured = random.below(3) == 0;
    for (int index = 0; index < targets; ++index) {
        const Point point = any();
        board.set(point, Cell::Target);
        board.setTargetColour(point, isColoured && random.below(2) == 0 ? colour() : Colour::None);
    }
    board.setSpareBoxes(random.below(4) == 0);
    for (int count = targets + random.below(2); count > 0; --count) {
        const Point inner{1 + random.below(board.width() - 2), 1 + random.below(board.height() - 2)};
        const Point point = random.below(3) == 0 ? any() : inner;
        board.set(point, withBox(board.at(point)));
        board.setBoxColour(point, isColoured && random.below(3) > 0 ? colour() : Colour::None);
    }
    const Point start = any();
    board.set(start, withStart(board.at(start)));
    return board;
}

struct Visit {
    Position position;
    int cost = 0;
    bool mayWin = false;    ///< Enough has been done for a solved position to count.
    bool fillsLast = false; ///< The last push has left its box where a rule asks.

    [[nodiscard]] int stage() const { return (mayWin ? 2 : 0) + (fillsLast ? 1 : 0); }
};

/// Breadth first, with the moves that cost nothing at the front of the queue.
std::optional<int> leastCost(const Board& board, const std::optional<Rule>& broken, int costOfWalk)
{
    const bool isOfLastPush = broken && broken->kind == Rule::Kind::FillsLast;
    std::array<std::unordered_set<Position>, 4> done;
    std::deque<Visit> queue{{Position(board)}};
    while (!queue.empty()) {
        const Visit visit = std::move(queue.front());
        queue.pop_front();
        if (visit.mayWin && visit.position.isSolved(board)) {
            if (!visit.fillsLast) {
                return visit.cost;
            }
            continue;
        }
        if (!done[visit.stage()].insert(visit.position).second) {
            continue;
        }
        for (const Direction direction : directions) {
            Visit next = visit;
            const auto motion = step(board, next.position, direction);
            const bool keepsRule = motion && broken && broken->fits(board) && broken->isMetBy(*motion);
            if (!motion || (keepsRule && !isOfLastPush)) {
                continue;
            }
            const bool pushes = motion->move.movesBox;
            next.mayWin = next.mayWin || pushes || board.has(Kind::Exit) || !board.isSolved();
            next.fillsLast = pushes ? keepsRule : next.fillsLast;
            next.cost += pushes ? 1 : costOfWalk;
            queue.insert(next.cost == visit.cost ? queue.begin() : queue.end(), next);
        }
    }
    return std::nullopt;
}

} // namespace

Board randomBoardWithMechanics(Random& random, bool mayStartSolved)
{
    for (;;) {
        if (Board board = randomMixedDraft(random);
            !board.isClassic() && isComplete(board) && (mayStartSolved || !board.isSolved())) {
            return board;
        }
    }
}

std::optional<Fewest> exhaust(const Board& board, std::optional<Rule> broken)
{
    const std::optional<int> moves = leastCost(board, broken, 1);
    return moves ? std::optional(Fewest{*moves, *leastCost(board, broken, 0)}) : std::nullopt;
}

} // namespace puzzlewright::test
