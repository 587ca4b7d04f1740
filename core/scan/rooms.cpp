#include "core/scan/rooms.h"

#include <algorithm>
#include <numeric>
#include <set>

namespace puzzlewright::scan {
namespace {

using TileSet = std::vector<bool>;

/// The tiles of which there are most.
std::vector<int> commonestOf(const std::vector<int>& counts, int wanted, int fewest)
{
    std::vector<int> tiles(counts.size());
    std::iota(tiles.begin(), tiles.end(), 0);
    std::erase_if(tiles, [&](int tile) { return counts[tile] < fewest; });
    std::ranges::stable_sort(tiles, std::greater(), [&](int tile) { return counts[tile]; });
    tiles.resize(std::min<std::size_t>(tiles.size(), wanted));
    return tiles;
}

/// Ever wider sets of the tiles that are like one.
std::vector<TileSet> circlesAround(const Tiling& tiling, int middle)
{
    std::vector<float> distances;
    distances.reserve(tiling.looks.size());
    for (const Appearance& look : tiling.looks) {
        distances.push_back(distance(look, tiling.looks[middle]));
    }
    std::vector<TileSet> circles;
    for (const float radius : {4.0F, 8.0F, 12.0F, 17.0F, 24.0F, 33.0F, 45.0F, 60.0F, 80.0F}) {
        TileSet circle(distances.size());
        std::transform(distances.begin(), distances.end(), circle.begin(), [=](float each) { return each < radius; });
        if (circles.empty() || circle != circles.back()) {
            circles.push_back(std::move(circle));
        }
    }
    return circles;
}

class RoomSearch {
public:
    explicit RoomSearch(const Tiling& tiling)
        : m_tiling(tiling)
    {
    }

    /// Closed rooms, and then those that end where their floor does.
    void tryWalls(const TileSet& walls)
    {
        if (!m_triedWalls.insert(walls).second) {
            return;
        }
        collect(walls, CellSet(), -1);
        std::vector<int> beside(m_tiling.size());
        for (const Point cell : m_tiling.bounds()) {
            const auto isWall = [&](Direction side) { return holds(walls, cell + side); };
            beside[m_tiling.tileAt.at(cell)] += !holds(walls, cell) && std::ranges::any_of(directions, isWall) ? 1 : 0;
        }
        for (const int floor : commonestOf(beside, 2, 8)) {
            collect(walls, reachedFromEdge([&](int tile) { return tile != floor && !walls[tile]; }), floor);
        }
    }

    /// However many ways a wall is drawn, it is what the background touches.
    void tryBackground(const TileSet& background)
    {
        CellSet outside = reachedFromEdge([&](int tile) { return background[tile]; });
        TileSet walls(m_tiling.size());
        for (const Point cell : m_tiling.bounds()) {
            const auto isOutside = [&](Direction side) { return outside.at(cell + side); };
            if (!holds(background, cell) && (m_tiling.isAtEdge(cell) || std::ranges::any_of(directions, isOutside))) {
                walls[m_tiling.tileAt.at(cell)] = true;
            }
        }
        collect(walls, outside, -1);
    }

    [[nodiscard]] std::vector<Room> rooms() && { return std::move(m_rooms); }

private:
    [[nodiscard]] bool holds(const TileSet& tiles, Point cell) const
    {
        return m_tiling.bounds().contains(cell) && tiles[m_tiling.tileAt.at(cell)];
    }

    template <typename Passable>
    [[nodiscard]] CellSet reachedFromEdge(Passable passable) const
    {
        return flood(m_tiling.bounds().grownBy(1), {-1, -1}, [&](Point cell) {
            return !m_tiling.bounds().contains(cell) || passable(m_tiling.tileAt.at(cell));
        });
    }

    void collect(const TileSet& walls, const CellSet& outside, int floor)
    {
        CellSet seen(m_tiling.bounds());
        Room room;
        for (const Point first : m_tiling.bounds()) {
            if (seen.at(first) || holds(walls, first) || outside.at(first)) {
                continue;
            }
            room.cells = {first};
            room.walls.clear();
            room.gaps = 0;
            seen.set(first, true);
            for (std::size_t next = 0; next < room.cells.size(); ++next) {
                for (const Direction side : directions) {
                    const Point cell = room.cells[next] + side;
                    if (holds(walls, cell)) {
                        room.walls.push_back(cell);
                    } else if (!m_tiling.bounds().contains(cell) || outside.at(cell)) {
                        ++room.gaps;
                    } else if (!seen.at(cell)) {
                        seen.set(cell, true);
                        room.cells.push_back(cell);
                    }
                }
            }
            if (room.gaps <= (floor < 0 ? 0 : std::ssize(room.walls) / 3)) {
                keep(room);
            }
        }
    }

    void keep(Room room)
    {
        constexpr std::size_t fewestCells = 5;
        constexpr std::size_t mostTiles = 100;
        if (room.cells.size() < fewestCells) {
            return;
        }
        std::set<int> tiles;
        for (const Point cell : room.cells) {
            tiles.insert(m_tiling.tileAt.at(cell));
        }
        if (tiles.size() < 3 || tiles.size() > mostTiles) {
            return;
        }
        std::ranges::sort(room.walls);
        room.walls.erase(std::unique(room.walls.begin(), room.walls.end()), room.walls.end());
        const auto same = std::ranges::find_if(
            m_rooms, [&](const Room& other) { return other.cells == room.cells && other.walls == room.walls; });
        if (same == m_rooms.end()) {
            m_rooms.push_back(std::move(room));
        }
    }

    const Tiling& m_tiling;
    std::set<TileSet> m_triedWalls;
    std::vector<Room> m_rooms;
};

} // namespace

std::vector<Room> roomsIn(const Tiling& tiling)
{
    constexpr int wallsTried = 8;
    constexpr int backgroundsTried = 3;
    RoomSearch search(tiling);
    search.tryBackground(TileSet(tiling.size()));
    int tried = 0;
    for (const int tile : commonestOf(tiling.counts, wallsTried, 2)) {
        const std::vector<TileSet> circles = circlesAround(tiling, tile);
        for (std::size_t circle = 0; circle < circles.size(); ++circle) {
            search.tryWalls(circles[circle]);
            if (tried < backgroundsTried && circle < 4) {
                search.tryBackground(circles[circle]);
            }
        }
        ++tried;
    }
    return std::move(search).rooms();
}

} // namespace puzzlewright::scan
