#include "core/sokoban/mechanics.h"
#include "core/sokoban/trip.h"

#include <set>

namespace puzzlewright {
namespace {

bool standsOpen(const Situation& situation, Point door)
{
    const Board& board = situation.board();
    const auto letsItOpen = [&](Point cell) {
        return board.featureAt(cell).colour != board.featureAt(door).colour || situation.isOccupied(cell);
    };
    return situation.isOccupied(door) || std::ranges::all_of(board.cellsWith(Feature::Kind::Switch), letsItOpen);
}

/// The cells of one kind whose colour the other kind lacks.
std::vector<Point> unmatched(const Board& board, Feature::Kind kind, Feature::Kind other)
{
    std::set<Colour> matched;
    for (const Point cell : board.cellsWith(other)) {
        matched.insert(board.featureAt(cell).colour);
    }
    std::vector<Point> cells;
    std::ranges::copy_if(board.cellsWith(kind), std::back_inserter(cells),
                         [&](Point cell) { return !matched.contains(board.featureAt(cell).colour); });
    return cells;
}

void checkSwitches(const Board& board, std::vector<Problem>& problems)
{
    problems.push_back(
        {Problem::Kind::SwitchWithoutDoor, unmatched(board, Feature::Kind::Switch, Feature::Kind::Door)});
}

void checkDoors(const Board& board, std::vector<Problem>& problems)
{
    problems.push_back(
        {Problem::Kind::DoorWithoutSwitch, unmatched(board, Feature::Kind::Door, Feature::Kind::Switch)});
}

} // namespace

bool isDoorOpen(const Board& position, Point door)
{
    return standsOpen(Situation(position), door);
}

extern const FeatureType switchType{.kind = Feature::Kind::Switch,
                                    .name = "switch",
                                    .mechanic = Mechanic::Door,
                                    .hasColour = true,
                                    .check = checkSwitches};

extern const FeatureType doorType{
    .kind = Feature::Kind::Door,
    .name = "door",
    .mechanic = Mechanic::Door,
    .hasColour = true,
    .admits = [](const Trip& trip, Point cell) { return standsOpen(trip.before(), cell); },
    .receive = [](Trip& trip) { trip.noteUse(Mechanic::Door); },
    .check = checkDoors};

} // namespace puzzlewright
