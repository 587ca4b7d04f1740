#include "tests/core/solver/oracle.h"

#include "core/sokoban/moves.h"

#include <deque>
#include <string>
#include <unordered_map>
#include <unordered_set>

namespace puzzlewright::test {
namespace {

struct Arrival {
    std::size_t from = 0;
    bool isPush = false;
};

std::string keyOf(const Board& board)
{
    std::string key;
    for (const Point point : board.bounds()) {
        key += static_cast<char>(board.at(point));
    }
    return key;
}

/// Spreads the costs back from the solved positions.
void measure(std::vector<Oracle::State>& states, const std::vector<std::vector<Arrival>>& arrivals,
             std::optional<int> Oracle::State::* cost, int walkCost)
{
    std::deque<std::size_t> pending;
    for (std::size_t index = 0; index < states.size(); ++index) {
        if (states[index].board.isSolved()) {
            states[index].*cost = 0;
            pending.push_back(index);
        }
    }
    for (; !pending.empty(); pending.pop_front()) {
        for (const Arrival arrival : arrivals[pending.front()]) {
            const int total = *(states[pending.front()].*cost) + (arrival.isPush ? 1 : walkCost);
            std::optional<int>& known = states[arrival.from].*cost;
            if (!known || total < *known) {
                known = total;
                pending.push_back(arrival.from);
            }
        }
    }
}

/// Whether the step that has just led to `after` does what the rule asks.
bool fulfils(const Rule& rule, const Board& level, const Board& after, Move move, int pushes)
{
    const Point player = *after.start();
    const bool landsThere = move.movesBox && player + move.direction == rule.cell;
    switch (rule.kind) {
    case Rule::Kind::BoxCrosses:
        return landsThere;
    case Rule::Kind::PlayerVisits:
        return player == rule.cell;
    case Rule::Kind::BoxMoves:
        return move.movesBox && player == rule.cell && hasBox(level.at(rule.cell));
    case Rule::Kind::FillsLast:
        return landsThere && after.isSolved();
    case Rule::Kind::UsesMechanic:
        return false;
    case Rule::Kind::AtLeastPushes:
        break;
    }
    return pushes >= rule.pushes;
}

} // namespace

bool canBeBypassed(const Rule& rule, const Board& board)
{
    // Walks go to the front, so each position is first taken with its fewest pushes.
    std::deque<std::pair<Board, int>> pending{{board, 0}};
    std::unordered_set<std::string> seen;
    while (!pending.empty()) {
        const auto [position, pushes] = pending.front();
        pending.pop_front();
        if (!seen.insert(keyOf(position)).second) {
            continue;
        }
        for (const Direction direction : directions) {
            Board next = position;
            const auto move = stepForward(next, direction);
            if (!move || fulfils(rule, board, next, *move, pushes + (move->movesBox ? 1 : 0))) {
                continue;
            }
            if (!move->movesBox) {
                pending.emplace_front(std::move(next), pushes);
            } else if (next.isSolved()) {
                return true;
            } else {
                pending.emplace_back(std::move(next), pushes + 1);
            }
        }
    }
    return false;
}

bool bypasses(const Moves& moves, const Rule& rule, const Board& board)
{
    Board position = board;
    int pushes = 0;
    for (const Move move : moves) {
        const bool isOver = pushes > 0 && position.isSolved();
        pushes += move.movesBox ? 1 : 0;
        if (isOver || stepForward(position, move.direction) != move || fulfils(rule, board, position, move, pushes)) {
            return false;
        }
    }
    return pushes > 0 && position.isSolved();
}

Oracle::Oracle(const Board& board)
    : states{{board}}
{
    std::unordered_map<std::string, std::size_t> indices{{keyOf(board), 0}};
    std::vector<std::vector<Arrival>> arrivals(1);
    for (std::size_t index = 0; index < states.size(); ++index) {
        for (const Direction direction : directions) {
            Board next = states[index].board;
            if (const auto move = stepForward(next, direction)) {
                const auto [place, isNew] = indices.emplace(keyOf(next), states.size());
                if (isNew) {
                    states.push_back({std::move(next)});
                    arrivals.emplace_back();
                }
                arrivals[place->second].push_back({index, move->movesBox});
            }
        }
    }
    measure(states, arrivals, &State::fewestPushes, 0);
    measure(states, arrivals, &State::fewestMoves, 1);
}

Board randomLevel(Random& random, int mostBoxes)
{
    const int height = 3 + random.below(3);
    const int room = mostBoxes > 4 ? 1 : 0;
    Board board(4 + room + random.below(height == 3 ? 4 : 2), height + room);
    std::vector<Point> points;
    for (const Point point : board.bounds()) {
        points.push_back(point);
        board.set(point, Cell::Floor);
    }
    random.shuffle(points);
    const auto place = [&](Cell cell, int count) {
        for (; count > 0; --count, points.pop_back()) {
            board.set(points.back(), cell);
        }
    };
    place(Cell::Wall, random.below(static_cast<int>(points.size()) / 4 + 1));
    place(Cell::Void, random.below(2));
    place(Cell::Start, 1);
    place(Cell::BoxOnTarget, 1 + random.below(mostBoxes));
    for (int step = 0; step < 200; ++step) {
        const Direction direction = directions[random.below(4)];
        if (!stepPulling(board, {direction, true})) {
            std::ignore = stepPulling(board, {direction, false});
        }
    }
    // One edit, as a designer would make it.
    const Point point = points.back();
    if (board.at(point) == Cell::Floor) {
        const std::array edits{Cell::Floor, Cell::Wall, Cell::Start, Cell::Box};
        const Cell edit = edits[random.below(4)];
        if (edit == Cell::Box) {
            const Point box = board.cellsWhere(hasBox).front();
            board.set(box, vacated(board.at(box)));
        }
        board.set(point, edit);
    }
    return board;
}

} // namespace puzzlewright::test
