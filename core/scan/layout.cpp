#include "core/scan/layout.h"

#include <algorithm>
#include <map>
#include <numeric>
#include <set>

namespace puzzlewright::scan {
namespace {

/// Hands out the groups of a board to the cells of a tiling. Those of the room come first, and keep their numbers.
class Layout {
public:
    Layout(const Tiling& tiling, const Room& room, const Naming& naming)
        : m_tiling(tiling)
        , m_room(room)
        , m_naming(naming)
        , m_scanned{tiling.lattice, Grid<int>(tiling.bounds()), naming.meanings}
        , m_inRoom(tiling.bounds())
    {
        for (int group = 0; group < std::ssize(naming.groups); ++group) {
            for (const int tile : naming.groups[group].tiles) {
                m_groupOfTile[tile] = group;
                if (naming.meanings[group] == Cell::Wall) {
                    m_wallTiles.insert(tile);
                }
            }
        }
        for (const Point cell : room.cells) {
            m_inRoom.set(cell, true);
        }
        for (const Point cell : room.walls) {
            m_wallTiles.insert(tiling.tileAt.at(cell));
        }
    }

    [[nodiscard]] ScannedBoard scanned() &&
    {
        const CellSet walls = wallCells();
        const CellSet outside = flood(m_tiling.bounds().grownBy(1), {-1, -1},
                                      [&](Point cell) { return !walls.at(cell) && !m_inRoom.at(cell); });
        for (const Point cell : m_tiling.bounds()) {
            const int tile = m_tiling.tileAt.at(cell);
            if (m_inRoom.at(cell)) {
                m_scanned.groupAt.set(cell, m_groupOfTile.at(tile));
            } else if (walls.at(cell) || outside.at(cell)) {
                m_scanned.groupAt.set(cell, groupLike(tile, walls.at(cell) ? Cell::Wall : Cell::Void));
            } else {
                m_scanned.groupAt.set(cell, sealedGroupOf(tile));
            }
        }
        return std::move(m_scanned);
    }

private:
    [[nodiscard]] std::pair<float, int> nearestInRoom(int tile) const
    {
        std::pair nearest(HUGE_VALF, 0);
        for (int group = 0; group < std::ssize(m_naming.groups); ++group) {
            if (m_naming.meanings[group] != Cell::Wall) {
                nearest = std::min(nearest, {distance(m_tiling.looks[tile], m_naming.groups[group].look), group});
            }
        }
        return nearest;
    }

    [[nodiscard]] float fromWalls(int tile) const
    {
        float least = HUGE_VALF;
        for (const int wall : m_wallTiles) {
            least = std::min(least, distance(m_tiling.looks[tile], m_tiling.looks[wall]));
        }
        return least;
    }

    [[nodiscard]] bool touchesRoom(Point cell) const
    {
        for (const Point other : Rect::spanning(cell, cell).grownBy(1)) {
            if (m_inRoom.at(other)) {
                return true;
            }
        }
        return false;
    }

    /// A corner may have a tile of its own. It is wall unless it is more like what lies beyond it.
    [[nodiscard]] bool isCornerWall(Point cell) const
    {
        const int tile = m_tiling.tileAt.at(cell);
        float fromElse = nearestInRoom(tile).first;
        for (const Point other : Rect::spanning(cell, cell).grownBy(2).intersected(m_tiling.bounds())) {
            if (!touchesRoom(other) && fromWalls(m_tiling.tileAt.at(other)) > 0) {
                fromElse =
                    std::min(fromElse, distance(m_tiling.looks[tile], m_tiling.looks[m_tiling.tileAt.at(other)]));
            }
        }
        return fromWalls(tile) <= fromElse && (m_wallTiles.size() > 3 || 2 * fromWalls(tile) <= fromElse);
    }

    [[nodiscard]] CellSet wallCells() const
    {
        const std::vector<Link> links = linksAmong(m_tiling, std::vector(m_wallTiles.begin(), m_wallTiles.end()));
        const float sameness = std::max(9.0F, links.size() > 3 ? 1.3F * links[links.size() * 3 / 4].length : 0);
        std::map<int, bool> isWallTile;
        CellSet ring(m_tiling.bounds());
        const CellSet joined = flood(m_tiling.bounds(), m_room.cells.front(), [&](Point cell) {
            const int tile = m_tiling.tileAt.at(cell);
            if (m_inRoom.at(cell)) {
                return true;
            }
            if (!isWallTile.contains(tile)) {
                isWallTile[tile] = fromWalls(tile) < std::min(sameness, 0.6F * nearestInRoom(tile).first);
            }
            const bool isNext = touchesRoom(cell);
            const bool isWall = isWallTile[tile] || (isNext && isCornerWall(cell));
            ring.set(cell, isWall && isNext);
            return isWall;
        });
        // Where a game draws no walls, they would be all of its backdrop.
        const std::size_t beyond = pointsOf(joined).size() - m_room.cells.size() - pointsOf(ring).size();
        const bool isBackdrop =
            beyond > 2 * m_room.walls.size() && m_tiling.looks[m_tiling.tileAt.at(m_room.walls.front())].isPlain() &&
            std::ranges::any_of(pointsOf(joined), [&](Point cell) { return m_tiling.isAtEdge(cell); });
        return isBackdrop ? ring : joined;
    }

    [[nodiscard]] int sealedGroupOf(int tile)
    {
        constexpr float sameness = 12;
        const auto [apart, group] = nearestInRoom(tile);
        const bool isKnown = apart < sameness && !hasStart(m_naming.meanings[group]);
        return isKnown ? group : groupLike(tile, Cell::Floor);
    }

    [[nodiscard]] int groupLike(int tile, Cell meaning)
    {
        constexpr float likeness = 20;
        constexpr std::size_t mostGroups = 32;
        const auto isLike = [&](const std::pair<int, int>& other) {
            return m_scanned.meanings[other.second] == meaning &&
                   (m_others.size() > mostGroups ||
                    distance(m_tiling.looks[tile], m_tiling.looks[other.first]) < likeness);
        };
        if (const auto like = std::ranges::find_if(m_others, isLike); like != m_others.end()) {
            return like->second;
        }
        m_others.emplace_back(tile, static_cast<int>(m_scanned.meanings.size()));
        m_scanned.meanings.push_back(meaning);
        return m_others.back().second;
    }

    const Tiling& m_tiling;
    const Room& m_room;
    const Naming& m_naming;
    ScannedBoard m_scanned;
    CellSet m_inRoom;
    std::map<int, int> m_groupOfTile;
    std::set<int> m_wallTiles;
    std::vector<std::pair<int, int>> m_others; ///< A tile and its group, for each group that is not the room's.
};

} // namespace

ScannedBoard laidOut(const Tiling& tiling, const Room& room, const Naming& naming)
{
    return Layout(tiling, room, naming).scanned();
}

ScannedBoard unnamed(const Tiling& tiling)
{
    constexpr float likeness = 14;
    constexpr std::size_t mostGroups = 64;
    ScannedBoard scanned{tiling.lattice, Grid<int>(tiling.bounds()), {}};
    std::vector<int> firstTiles;
    std::vector<int> atEdge;
    for (const Point cell : tiling.bounds()) {
        const Appearance& look = tiling.looks[tiling.tileAt.at(cell)];
        const auto from = [&](int tile) { return distance(look, tiling.looks[tile]); };
        auto group = std::ranges::min_element(firstTiles, {}, from) - firstTiles.begin();
        if (firstTiles.empty() || (from(firstTiles[group]) > likeness && firstTiles.size() < mostGroups)) {
            group = std::ssize(firstTiles);
            firstTiles.push_back(tiling.tileAt.at(cell));
            atEdge.push_back(0);
        }
        scanned.groupAt.set(cell, static_cast<int>(group));
        atEdge[group] += tiling.isAtEdge(cell) ? 1 : 0;
    }
    scanned.meanings.assign(firstTiles.size(), Cell::Floor);
    scanned.meanings[std::ranges::max_element(atEdge) - atEdge.begin()] = Cell::Wall;
    return scanned;
}

ScannedBoard trimmed(const ScannedBoard& scanned)
{
    Rect used;
    for (const Point cell : scanned.groupAt.bounds()) {
        used = scanned.at(cell) == Cell::Void ? used : used.including(cell);
    }
    const auto& [columns, rows] = scanned.lattice;
    ScannedBoard part{
        {{columns.at(used.left), columns.pitch, used.width}, {rows.at(used.top), rows.pitch, used.height}},
        Grid<int>({0, 0, used.width, used.height}),
        scanned.meanings};
    for (const Point cell : used) {
        part.groupAt.set(cell - used.topLeft(), scanned.groupAt.at(cell));
    }
    return part;
}

} // namespace puzzlewright::scan
