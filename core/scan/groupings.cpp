#include "core/scan/groupings.h"

#include <algorithm>
#include <map>
#include <numeric>
#include <set>

namespace puzzlewright::scan {
namespace {

constexpr int mostWallTiles = 80;

void join(Group& group, const Group& other)
{
    const float share = static_cast<float>(other.cells) / static_cast<float>(group.cells + other.cells);
    Appearance::Spots spots = group.look.spots();
    for (std::size_t spot = 0; spot < spots.size(); ++spot) {
        spots[spot] = spots[spot] * (1 - share) + other.look.spots()[spot] * share;
    }
    group.look = Appearance(spots);
    group.tiles.insert(group.tiles.end(), other.tiles.begin(), other.tiles.end());
    group.cells += other.cells;
    group.cornered += other.cornered;
    group.fromWalls = std::min(group.fromWalls, other.fromWalls);
}

std::vector<Group> tilesOf(const Tiling& tiling, const Room& room)
{
    std::map<int, Group> byTile;
    for (const Point cell : room.cells) {
        const auto isWall = [&](Direction side) { return std::ranges::binary_search(room.walls, cell + side); };
        Group& group = byTile[tiling.tileAt.at(cell)];
        ++group.cells;
        group.cornered +=
            (isWall(Direction::Up) || isWall(Direction::Down)) && (isWall(Direction::Left) || isWall(Direction::Right))
                ? 1
                : 0;
    }
    std::vector<Group> groups;
    for (auto& [tile, group] : byTile) {
        group.tiles = {tile};
        group.look = tiling.looks[tile];
        groups.push_back(std::move(group));
    }
    std::ranges::stable_sort(groups, std::greater(), &Group::cells);
    return groups;
}

std::vector<int> wallTilesOf(const Tiling& tiling, const Room& room)
{
    std::set<int> tiles;
    for (const Point cell : room.walls) {
        if (std::ssize(tiles) < mostWallTiles) {
            tiles.insert(tiling.tileAt.at(cell));
        }
    }
    return {tiles.begin(), tiles.end()};
}

float narrownessOf(const Tiling& tiling, const Room& room)
{
    CellSet cells(tiling.bounds());
    for (const Point cell : room.cells) {
        cells.set(cell, true);
    }
    const auto isNarrow = [&](Point cell) {
        return std::ranges::none_of(std::array<Point, 4>{{{-1, -1}, {-1, 1}, {1, -1}, {1, 1}}}, [&](Point corner) {
            return cells.at(cell + corner) && cells.at(cell + Point{corner.x, 0}) &&
                   cells.at(cell + Point{0, corner.y});
        });
    };
    return static_cast<float>(std::ranges::count_if(room.cells, isNarrow)) / static_cast<float>(room.cells.size());
}

} // namespace

Inventory::Inventory(const Tiling& tiling, const Room& room)
    : m_tiles(tilesOf(tiling, room))
    , m_narrowness(narrownessOf(tiling, room))
{
    const std::vector<int> walls = wallTilesOf(tiling, room);
    std::vector<int> tiles;
    for (Group& tile : m_tiles) {
        tiles.push_back(tile.tiles.front());
        m_contrast = std::max(m_contrast, distance(tile.look, m_tiles.front().look));
        for (const int wall : walls) {
            tile.fromWalls = std::min(tile.fromWalls, distance(tile.look, tiling.looks[wall]));
        }
    }
    const int commonestWall = std::ranges::max(walls, {}, [&](int tile) { return tiling.counts[tile]; });
    m_wallLook = tiling.looks[commonestWall];
    m_wallsAreBackdrop = tiling.counts[commonestWall] > 2 * std::ssize(room.walls);
    m_links = linksAmong(tiling, tiles);
    constexpr int things = 5;
    const std::ptrdiff_t middle = std::ssize(m_links) - things - std::ssize(room.cells) / 4;
    m_grain = middle >= 0 ? m_links[middle].length : 0;

    const std::vector<Link> wallLinks = linksAmong(tiling, walls);
    const std::ptrdiff_t wallMiddle =
        std::ssize(wallLinks) - std::min<std::ptrdiff_t>(std::ssize(room.walls), mostWallTiles) / 3 - 1;
    const float wallGrain = wallMiddle >= 0 && !wallLinks.empty() ? wallLinks[wallMiddle].length : 0;
    m_wallVariety.add(2 * variationOf(wallGrain));
    for (const Link& link : wallLinks) {
        m_wallVariety.add(variationOf(std::max(0.0F, link.length - wallGrain - 5)));
    }
}

float Inventory::variationOf(float distance) const
{
    constexpr float plainToAnyone = 120;
    const float scale = std::min(m_contrast, plainToAnyone);
    return std::max(0.0F, distance - m_grain) / std::clamp(1.5F * wallContrast(), 0.3F * scale, scale);
}

Variety Inventory::leastVariety() const
{
    constexpr int things = 5;
    Variety variety;
    for (int link = 0; link < std::ssize(m_links) + 1 - things; ++link) {
        variety.add(variationOf(m_links[link].length));
    }
    return variety;
}

Grouping Inventory::groupingInto(int groups) const
{
    Grouping grouping;
    std::vector<int> leaders(m_tiles.size());
    std::iota(leaders.begin(), leaders.end(), 0);
    for (const Link& link : std::span(m_links).first(m_tiles.size() - groups)) {
        const auto [kept, gone] = std::minmax({leaders[link.from], leaders[link.to]});
        std::ranges::replace(leaders, gone, kept);
        grouping.variety.add(variationOf(link.length));
    }
    std::map<int, Group> byLeader;
    for (std::size_t tile = 0; tile < m_tiles.size(); ++tile) {
        join(byLeader[leaders[tile]], m_tiles[tile]);
    }
    for (auto& [leader, group] : byLeader) {
        grouping.groups.push_back(std::move(group));
    }
    std::ranges::stable_sort(grouping.groups, std::greater(), &Group::cells);
    return grouping;
}

Grouping Inventory::withNearestPiecesJoined(Grouping grouping) const
{
    std::vector<Group>& groups = grouping.groups;
    Link nearest{.length = HUGE_VALF};
    for (int from = 1; from < std::ssize(groups); ++from) {
        for (int to = from + 1; to < std::ssize(groups); ++to) {
            const float length = distance(groups[from].look, groups[to].look);
            nearest = length < nearest.length ? Link{from, to, length} : nearest;
        }
    }
    join(groups[nearest.from], groups[nearest.to]);
    groups.erase(groups.begin() + nearest.to);
    grouping.variety.add(variationOf(nearest.length));
    std::ranges::stable_sort(groups, std::greater(), &Group::cells);
    return grouping;
}

std::vector<Grouping> Inventory::groupings() const
{
    constexpr int fewestGroups = 3;
    constexpr int mostGroups = 10;
    constexpr int mostJoined = 3;
    std::vector<Grouping> groupings;
    for (int groups = fewestGroups; groups <= std::min<int>(mostGroups, std::ssize(m_tiles)); ++groups) {
        groupings.push_back(groupingInto(groups));
        for (int joined = 1; joined <= mostJoined && groups - joined > fewestGroups; ++joined) {
            groupings.push_back(withNearestPiecesJoined(groupings.back()));
        }
    }
    return groupings;
}

} // namespace puzzlewright::scan
