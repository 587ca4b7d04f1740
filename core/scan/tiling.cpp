#include "core/scan/tiling.h"

#include <algorithm>
#include <map>

namespace puzzlewright::scan {

Tiling::Tiling(const Raster& raster, const Lattice& cells)
    : lattice(cells)
    , tileAt({0, 0, cells.columns.count, cells.rows.count})
{
    constexpr float sameness = 5;
    std::multimap<float, int> byGreen; // Looks are no nearer than their means, so few need comparing.
    for (const Point cell : bounds()) {
        const Appearance look = Appearance::ofCell(raster, lattice, cell.x, cell.y);
        int nearest = size();
        float least = sameness;
        const auto end = byGreen.upper_bound(look.mean().green + sameness);
        for (auto each = byGreen.lower_bound(look.mean().green - sameness); each != end; ++each) {
            const Appearance& other = looks[each->second];
            if ((other.mean() - look.mean()).squared() < sameness * sameness &&
                std::abs(other.busyness() - look.busyness()) < sameness) {
                if (const float apart = distance(look, other); apart < least) {
                    least = apart;
                    nearest = each->second;
                }
            }
        }
        if (nearest == size()) {
            byGreen.emplace(look.mean().green, nearest);
            looks.push_back(look);
            counts.push_back(0);
        }
        ++counts[nearest];
        tileAt.set(cell, nearest);
    }
}

std::vector<Link> linksAmong(const Tiling& tiling, std::span<const int> tiles)
{
    std::vector<Link> links; // Prim's method: those before `joined` are final.
    for (int place = 1; place < std::ssize(tiles); ++place) {
        links.push_back({0, place, HUGE_VALF});
    }
    int newest = 0;
    for (auto joined = links.begin(); joined != links.end(); ++joined) {
        for (Link& link : std::span(joined, links.end())) {
            const float length = distance(tiling.looks[tiles[newest]], tiling.looks[tiles[link.to]]);
            link = length < link.length ? Link{newest, link.to, length} : link;
        }
        std::iter_swap(joined, std::ranges::min_element(joined, links.end(), {}, &Link::length));
        newest = joined->to;
    }
    std::ranges::stable_sort(links, {}, &Link::length);
    return links;
}

} // namespace puzzlewright::scan
