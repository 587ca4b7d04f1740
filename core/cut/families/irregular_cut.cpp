#include "core/base/random.h"
#include "core/cut/cut_plan.h"
#include "core/cut/families/voronoi.h"

namespace puzzlewright {
namespace {

/// At random, but none near another. They reach two pieces beyond the picture, which they then cover with closed cells.
std::vector<QPoint> scatteredSites(const CutPlan& plan)
{
    const QSize room =
        (QSizeF(plan.size) / plan.spacing() + QSizeF(4, 4)).toSize() * siteSteps + QSize(1, 1) * siteSteps;
    const int apart = 800 - 2 * plan.style.irregularity;
    const int square = apart * 7 / 10; // No two sites share one.
    const int columns = room.width() / square + 5;
    std::vector<int> taken(static_cast<std::size_t>(columns) * (room.height() / square + 5), -1);
    const auto wanted = static_cast<std::size_t>(room.width() / siteSteps) * (room.height() / siteSteps);
    std::vector<QPoint> sites;
    Random random(plan.style.seed);
    for (std::size_t dart = 0; sites.size() < wanted && dart < 200 * wanted; ++dart) {
        const QPoint site{random.below(room.width()), random.below(room.height())};
        const int corner = site.y() / square * columns + site.x() / square;
        bool isClear = taken[corner + 2 * columns + 2] < 0;
        for (int near = 0; near < 25 && isClear; ++near) {
            const int other = taken[corner + near / 5 * columns + near % 5];
            isClear = other < 0 || QPoint::dotProduct(sites[other] - site, sites[other] - site) >= apart * apart;
        }
        if (isClear) {
            taken[corner + 2 * columns + 2] = static_cast<int>(sites.size());
            sites.push_back(site);
        }
    }
    return sites;
}

} // namespace

Mesh irregularMesh(const CutPlan& plan, const Ground& /*ground*/)
{
    Mesh mesh = voronoiMesh(scatteredSites(plan), 2.2, 2, plan);
    collapseShortEdges(mesh, 0.3 * plan.spacing());
    mesh.tabUnit = 0.85 * plan.spacing();
    return mesh;
}

} // namespace puzzlewright
