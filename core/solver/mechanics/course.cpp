#include "core/solver/mechanics/course.h"

#include "core/sokoban/mechanics.h"

#include <algorithm>

namespace puzzlewright::solver::mechanics {
namespace {

Hue hueOf(Colour colour)
{
    return static_cast<Hue>(colour);
}

void addFeature(Course& course, Spot spot, const Board& board)
{
    Place& place = course.places[spot];
    const Feature feature = board.featureAt(course.points[spot]);
    switch (feature.kind) { // No default: a new feature must be given its place here, and in the loose rules.
    case Feature::Kind::Ice:
        place.effect = Effect::Ice;
        break;
    case Feature::Kind::Hole:
        place.effect = Effect::Hole;
        course.holes.push_back(spot);
        break;
    case Feature::Kind::Switch:
        place.presses = hueOf(feature.colour);
        ++course.switchCounts[place.presses];
        break;
    case Feature::Kind::Door:
        place.effect = Effect::Door;
        place.door = hueOf(feature.colour);
        break;
    case Feature::Kind::Teleport:
        place.effect = Effect::Teleport;
        if (const std::optional<Point> twin = twinOf(board, course.points[spot])) {
            place.twin = course.spots.at(*twin);
        }
        break;
    case Feature::Kind::Exit:
        place.isExit = true;
        course.exits.push_back(spot);
        break;
    case Feature::Kind::OneWay:
    case Feature::Kind::None:
        break;
    }
    for (int side = 0; side < 4; ++side) {
        const Spot behind = course.spots.at(course.points[spot] - directions[side]);
        if (behind != nowhere && (feature.kind != Feature::Kind::OneWay || feature.towards == directions[side])) {
            place.behind[side] = behind;
            course.places[behind].next[side] = spot;
        }
    }
}

void banUse(Course& course, Mechanic mechanic, const Board& board)
{
    course.bansSlides = mechanic == Mechanic::Ice;
    course.bansTeleports = mechanic == Mechanic::Teleport;
    for (const Point cell : cellsOf(board, mechanic)) {
        Place& place = course.places[course.spots.at(cell)];
        if (mechanic == Mechanic::Hole || mechanic == Mechanic::OneWay || place.effect == Effect::Door) {
            place.bansBox = true;
            place.bansPlayer = true;
        } else if (mechanic == Mechanic::Exit ||
                   (mechanic == Mechanic::Colour && board.boxColourAt(cell) != Colour::None)) {
            place.bansPlayer = true; // A box leaves its cell just when the player first enters that.
        }
    }
}

} // namespace

Course::Course(const Board& board)
    : spots(board.bounds())
    , points(1)
{
    std::vector<std::pair<Hue, Spot>> boxes;
    for (const Point point : board.cellsWhere(isGround)) {
        if (points.size() > UINT16_MAX) { // The largest board, with no wall at all.
            throw Interrupted{Cause::OutOfMemory};
        }
        const auto spot = static_cast<Spot>(points.size());
        spots.set(point, spot);
        points.push_back(point);
        if (hasBox(board.at(point))) {
            boxes.emplace_back(hueOf(board.boxColourAt(point)), spot);
        }
        if (hasTarget(board.at(point))) {
            targets.push_back({spot, hueOf(board.targetColourAt(point))});
        }
    }
    places.resize(points.size());
    for (int spot = 1; spot < size(); ++spot) {
        addFeature(*this, spot, board);
    }
    std::ranges::sort(boxes);
    for (const auto& [hue, spot] : boxes) {
        hues.push_back(hue);
        start.push_back(spot);
    }
    start.resize(start.size() + (holes.size() + 15) / 16);
    start.push_back(board.isSolved() ? GoesOn : Wins);
    player = board.start() ? spots.at(*board.start()) : nowhere;
}

void Course::moveBox(Arrangement& arrangement, int box, Spot spot) const
{
    const Hue hue = hues[box];
    for (; box > 0 && hues[box - 1] == hue && arrangement[box - 1] > spot; --box) {
        arrangement[box] = arrangement[box - 1];
    }
    for (; box + 1 < boxCount() && hues[box + 1] == hue && arrangement[box + 1] < spot; ++box) {
        arrangement[box] = arrangement[box + 1];
    }
    arrangement[box] = spot;
}

void Course::flipHole(Arrangement& arrangement, Spot hole) const
{
    const auto index = std::ranges::lower_bound(holes, hole) - holes.begin();
    arrangement[boxCount() + index / 16] ^= 1 << (index % 16);
}

void Course::ban(const Rule& rule, const Board& board)
{
    if (!rule.fits(board)) {
        return;
    }
    switch (rule.kind) {
    case Rule::Kind::BoxCrosses:
        places[spots.at(rule.cell)].bansBox = true;
        break;
    case Rule::Kind::PlayerVisits:
    case Rule::Kind::BoxMoves:
        places[spots.at(rule.cell)].bansPlayer = true;
        break;
    case Rule::Kind::FillsLast:
        bannedLastLanding = spots.at(rule.cell);
        break;
    case Rule::Kind::UsesMechanic:
        banUse(*this, rule.mechanic, board);
        break;
    case Rule::Kind::AtLeastPushes:
        break;
    }
}

} // namespace puzzlewright::solver::mechanics
