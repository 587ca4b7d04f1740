#include "core/sokoban/mechanics.h"
#include "core/sokoban/trip.h"

#include <map>

namespace puzzlewright {
namespace {

void sendToTwin(Trip& trip)
{
    if (const std::optional<Point> twin = twinOf(trip.before().board(), trip.cell()); twin && trip.isEmpty(*twin)) {
        trip.noteUse(Mechanic::Teleport);
        trip.jumpTo(*twin);
    }
}

void checkTeleports(const Board& board, std::vector<Problem>& problems)
{
    std::map<Colour, int> counts;
    for (const Point cell : board.cellsWith(Feature::Kind::Teleport)) {
        ++counts[board.featureAt(cell).colour];
    }
    Problem lone{Problem::Kind::LoneTeleport};
    Problem crowded{Problem::Kind::TooManyTeleports};
    for (const Point cell : board.cellsWith(Feature::Kind::Teleport)) {
        if (const int count = counts[board.featureAt(cell).colour]; count != 2) {
            (count == 1 ? lone : crowded).cells.push_back(cell);
        }
    }
    problems.insert(problems.end(), {lone, crowded});
}

} // namespace

std::optional<Point> twinOf(const Board& board, Point teleport)
{
    std::optional<Point> twin;
    for (const Point cell : board.cellsWith(Feature::Kind::Teleport)) {
        if (cell != teleport && board.featureAt(cell) == board.featureAt(teleport)) {
            if (twin) {
                return std::nullopt;
            }
            twin = cell;
        }
    }
    return twin && isGround(board.at(*twin)) ? twin : std::nullopt;
}

extern const FeatureType teleportType{.kind = Feature::Kind::Teleport,
                                      .name = "teleport",
                                      .mechanic = Mechanic::Teleport,
                                      .hasColour = true,
                                      .receive = sendToTwin,
                                      .check = checkTeleports};

} // namespace puzzlewright
