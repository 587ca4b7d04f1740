#include "core/scan/regions.h"

#include "core/sokoban/grid.h"

#include <algorithm>

namespace puzzlewright::scan {
namespace {

constexpr int blockPixels = 3;

CellSet blocksAtEdges(const Raster& raster)
{
    constexpr float plainStep = 5;
    const Rect bounds{0, 0, raster.width() / blockPixels, raster.height() / blockPixels};
    const std::vector<Shade> shades = raster.sampled({{0, blockPixels, bounds.width}, {0, blockPixels, bounds.height}});
    CellSet edges(bounds);
    for (const Point block : Rect{1, 1, bounds.width - 1, bounds.height - 1}) {
        const Shade* const here = &shades[block.y * bounds.width + block.x];
        edges.set(block, std::max((here[0] - here[-1]).squared(), (here[0] - here[-bounds.width]).squared()) >
                             plainStep * plainStep);
    }
    return edges;
}

/// Takes the island away, and returns its bounds.
Rect lifted(CellSet& edges, Point first)
{
    Rect bounds;
    edges.set(first, false);
    for (std::vector pending{first}; !pending.empty();) {
        const Point block = pending.back();
        pending.pop_back();
        bounds = bounds.including(block);
        for (const Point next : Rect::spanning(block, block).grownBy(1)) {
            if (edges.at(next)) {
                edges.set(next, false);
                pending.push_back(next);
            }
        }
    }
    return bounds;
}

} // namespace

Ruler pixelsBetween(double from, double to, int size)
{
    const int first = std::max(0, static_cast<int>(from));
    return {static_cast<double>(first), 1, std::min(size, static_cast<int>(to)) - first};
}

std::vector<Lattice> islandsIn(const Raster& raster)
{
    constexpr int fewestBlocks = 16;
    constexpr std::size_t mostIslands = 3;
    if (std::min(raster.width(), raster.height()) < fewestBlocks * blockPixels) {
        return {};
    }
    CellSet edges = blocksAtEdges(raster);
    const auto areaOf = [](Rect bounds) { return bounds.width * bounds.height; };
    std::vector<Rect> islands;
    for (const Point block : edges.bounds()) {
        const Rect island = edges.at(block) ? lifted(edges, block) : Rect();
        const auto [shorter, longer] = std::minmax(island.width, island.height);
        if (shorter >= fewestBlocks && longer < 5 * shorter && 10 * areaOf(island) < 7 * areaOf(edges.bounds())) {
            islands.push_back(island);
        }
    }
    std::ranges::stable_sort(islands, std::greater(), areaOf);
    islands.resize(std::min(islands.size(), mostIslands));
    std::vector<Lattice> regions;
    for (const Rect island : islands) {
        const Rect wide = island.grownBy(3);
        regions.push_back(
            {pixelsBetween(wide.left * blockPixels, (wide.left + wide.width) * blockPixels, raster.width()),
             pixelsBetween(wide.top * blockPixels, (wide.top + wide.height) * blockPixels, raster.height())});
    }
    return regions;
}

} // namespace puzzlewright::scan
