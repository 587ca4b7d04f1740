#include "core/assist/room.h"

#include "core/sokoban/reshape.h"

#include <cstdlib>

namespace puzzlewright::assist {
namespace {

bool holds(const std::vector<Point>& points, Point point)
{
    return std::ranges::find(points, point) != points.end();
}

Point anyOf(const std::vector<Point>& points, Random& random)
{
    return points[random.below(static_cast<int>(points.size()))];
}

} // namespace

CellSet floorOfDrawing(const Board& drawing)
{
    if (drawing.start()) {
        return drawing.playArea();
    }
    CellSet largest(drawing.bounds());
    CellSet seen(drawing.bounds());
    std::size_t largestCount = 0;
    std::vector<Point> ground = drawing.cellsWhere(isGround);
    std::size_t unseenCount = ground.size();
    for (auto seed = ground.begin(); unseenCount > largestCount; ++seed) {
        if (seen.at(*seed)) {
            continue;
        }
        CellSet stretch = flood(drawing.bounds(), *seed, [&](Point point) { return isGround(drawing.at(point)); });
        const std::vector<Point> points = pointsOf(stretch);
        std::ranges::for_each(points, [&](Point point) { seen.set(point, true); });
        unseenCount -= points.size();
        if (points.size() > largestCount) {
            largestCount = points.size();
            largest = std::move(stretch);
        }
    }
    return largest;
}

Room Room::invented(int width, int height, int targetCount, Random& random)
{
    Room room;
    room.m_floor = CellSet({1, 1, width - 2, height - 2});
    const int area = (width - 2) * (height - 2);
    // Tight rooms make the boxes get in each other's way, which is where the puzzle lies.
    room.m_wantedFloor = std::min(area * 7 / 8, std::max(area * 2 / 7 + 3 * targetCount + 2, 4 * targetCount + 6));
    room.m_symmetry = random.below(2) == 0 ? Symmetry::None : static_cast<Symmetry>(1 + random.below(3));
    for (int tries = 0; tries < 20 * area && room.floorWithin(room.m_floor.bounds()) < room.m_wantedFloor; ++tries) {
        room.addChamber(random);
    }
    for (int count = 0; count < targetCount; ++count) {
        room.addTarget(random);
    }
    return room;
}

Room Room::drawn(const Board& drawing, int targetCount, Random& random)
{
    Room room;
    room.m_floor = floorOfDrawing(drawing);
    room.m_wantedFloor = room.floorWithin(room.m_floor.bounds());
    room.m_keepsFloor = true;
    room.m_targets = drawing.cellsWhere(hasTarget);
    std::erase_if(room.m_targets, [&](Point point) { return !room.m_floor.at(point); });
    room.m_keepsTargets = std::ssize(room.m_targets) == targetCount;
    if (!room.m_keepsTargets) {
        room.m_targets.clear();
        for (int count = 0; count < targetCount; ++count) {
            room.addTarget(random);
        }
    }
    return room;
}

Room Room::changed(Random& random) const
{
    Room room = *this;
    if (m_keepsFloor || random.below(4) == 0) {
        room.m_targets.erase(room.m_targets.begin() + random.below(static_cast<int>(m_targets.size())));
        room.addTarget(random);
        return room;
    }
    for (int count = 1 + random.below(2); count > 0; --count) {
        room.toggleEdgeCell(random);
    }
    return room;
}

std::optional<Board> Room::solvedBoard() const
{
    const std::vector<Point> floor = pointsOf(m_floor);
    const auto free = std::ranges::find_if(floor, [&](Point point) { return !holds(m_targets, point); });
    if (free == floor.end()) {
        return std::nullopt;
    }
    const Point corner = m_floor.bounds().bottomRight();
    Board board(corner.x + 1, corner.y + 1);
    for (const Point point : Rect::spanning({}, corner)) {
        board.set(point, m_floor.at(point) ? Cell::Floor : Cell::Wall);
    }
    std::ranges::for_each(m_targets, [&](Point point) { board.set(point, Cell::BoxOnTarget); });
    board.set(*free, Cell::Start);
    return pointsOf(board.playArea()) == floor ? std::optional(tidied(board)) : std::nullopt;
}

double Room::shapeliness() const
{
    int faults = 0;
    for (const Point point : m_floor.bounds().grownBy(1)) {
        const Rect block{point.x, point.y, 2, 2};
        const int blockFloor = floorWithin(block);
        faults += blockFloor % 2; // A corner.
        faults +=
            blockFloor == 2 && m_floor.at(point) == m_floor.at(block.bottomRight()) ? 5 : 0; // Corners that touch.
        if (m_floor.at(point)) {
            faults += floorAround(point) == 1 && !holds(m_targets, point) ? 10 : 0;
            faults +=
                isTunnel(point) && (isTunnel(point + Direction::Right) || isTunnel(point + Direction::Down)) ? 6 : 0;
            faults += floorWithin({point.x, point.y, 3, 3}) == 9 ? 3 : 0;
        }
    }
    faults += 12 * (targetGroups() - 1);
    faults += 3 * std::max(0, std::abs(floorWithin(m_floor.bounds()) - m_wantedFloor) - m_wantedFloor / 8);
    const double scale = 2.0 * m_wantedFloor;
    return scale / (scale + faults) * (m_symmetry == Symmetry::None ? 0.85 : 1);
}

Point Room::imageOf(Point point) const
{
    const Point far = m_floor.bounds().topLeft() + m_floor.bounds().bottomRight() - point;
    const bool flipsX = m_symmetry == Symmetry::LeftRight || m_symmetry == Symmetry::HalfTurn;
    const bool flipsY = m_symmetry == Symmetry::TopBottom || m_symmetry == Symmetry::HalfTurn;
    return {flipsX ? far.x : point.x, flipsY ? far.y : point.y};
}

void Room::setFloor(Point point, bool isFloor)
{
    m_floor.set(point, isFloor);
    m_floor.set(imageOf(point), isFloor);
}

void Room::addChamber(Random& random)
{
    const Rect bounds = m_floor.bounds();
    constexpr std::array<Point, 8> sizes{{{2, 2}, {2, 2}, {3, 2}, {2, 3}, {3, 3}, {3, 3}, {3, 1}, {1, 3}}};
    const Point size = sizes[random.below(sizes.size())];
    Rect chamber{0, 0, std::min(size.x, bounds.width), std::min(size.y, bounds.height)};
    const Point slack{bounds.width - chamber.width, bounds.height - chamber.height};
    const bool isFirst = floorWithin(bounds) == 0;
    chamber =
        chamber.movedBy(bounds.topLeft() + (isFirst ? Point{slack.x / 2, slack.y / 2}
                                                    : Point{random.below(slack.x + 1), random.below(slack.y + 1)}));
    // A chamber joins the rest by a narrow opening, not along a whole side.
    int contacts = 0;
    for (const Point point : chamber) {
        contacts += floorAround(point) > 0 ? 1 : 0;
    }
    if (!isFirst && (contacts == 0 || contacts > 2 + (random.below(8) == 0 ? 4 : 0))) {
        return;
    }
    const bool hasPillar = chamber.width == 3 && chamber.height == 3 && random.below(4) != 0;
    for (const Point point : chamber) {
        if (!hasPillar || point != chamber.topLeft() + Point{1, 1}) {
            setFloor(point, true);
        }
    }
}

void Room::addTarget(Random& random)
{
    std::vector<Point> free = pointsOf(m_floor);
    std::erase_if(free, [&](Point point) { return holds(m_targets, point); });
    std::vector<Point> beside = free;
    std::erase_if(beside, [&](Point point) {
        return std::ranges::none_of(directions, [&](Direction side) { return holds(m_targets, point + side); });
    });
    if (!free.empty()) {
        m_targets.push_back(anyOf(beside.empty() || random.below(4) == 0 ? free : beside, random));
    }
}

void Room::toggleEdgeCell(Random& random)
{
    std::vector<Point> candidates;
    for (const Point point : m_floor.bounds()) {
        if (floorAround(point) > 0 && !holds(m_targets, point) && !holds(m_targets, imageOf(point))) {
            candidates.push_back(point);
        }
    }
    if (!candidates.empty()) {
        const Point point = anyOf(candidates, random);
        setFloor(point, !m_floor.at(point));
    }
}

int Room::floorAround(Point point) const
{
    return static_cast<int>(
        std::ranges::count_if(directions, [&](Direction side) { return m_floor.at(point + side); }));
}

int Room::floorWithin(Rect area) const
{
    int count = 0;
    for (const Point point : area) {
        count += m_floor.at(point) ? 1 : 0;
    }
    return count;
}

bool Room::isTunnel(Point point) const
{
    const auto isWalledAlong = [&](Direction side) { return !m_floor.at(point + side) && !m_floor.at(point - side); };
    return m_floor.at(point) && (isWalledAlong(Direction::Left) || isWalledAlong(Direction::Up));
}

int Room::targetGroups() const
{
    int groups = 0;
    for (std::vector<Point> rest = m_targets; !rest.empty(); ++groups) {
        const CellSet group = flood(m_floor.bounds(), rest.front(), [&](Point point) { return holds(rest, point); });
        std::erase_if(rest, [&](Point point) { return group.at(point); });
    }
    return groups;
}

} // namespace puzzlewright::assist
