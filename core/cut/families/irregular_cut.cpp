#include "core/base/random.h"
#include "core/cut/cut_plan.h"
#include "core/cut/families/mesh.h"
#include "core/cut/geometry/plane.h"

#include <boost/polygon/voronoi.hpp>

#include <map>

namespace puzzlewright {
namespace {

/// Grid steps to a piece's side. Sites lie on a grid, since the Voronoi library takes whole numbers.
constexpr int siteSteps = 1000;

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

/// An edge too short for anything becomes a point.
void collapseShortEdges(Mesh& mesh, double shortest)
{
    std::vector<int> heirs(mesh.points.size(), -1);
    for (const auto [from, to] : mesh.segments) {
        if (heirs[from] < 0 && heirs[to] < 0 && plane::length(mesh.points[to] - mesh.points[from]) < shortest) {
            heirs[from] = heirs[to] = from;
            mesh.points[from] = (mesh.points[from] + mesh.points[to]) / 2;
        }
    }
    std::map<std::pair<int, int>, int> kept;
    for (const auto [from, to] : std::exchange(mesh.segments, {})) {
        const int a = heirs[from] < 0 ? from : heirs[from];
        const int b = heirs[to] < 0 ? to : heirs[to];
        if (a != b && kept[std::minmax(a, b)]++ == 0) {
            mesh.join(a, b);
        }
    }
}

} // namespace

/// The cells of a Voronoi diagram.
Mesh irregularMesh(const CutPlan& plan)
{
    boost::polygon::default_voronoi_builder builder;
    for (const QPoint site : scatteredSites(plan)) {
        builder.insert_point(site.x(), site.y());
    }
    boost::polygon::voronoi_diagram<double> diagram;
    builder.construct(&diagram);
    Mesh mesh{.tabUnit = 0.85 * plan.spacing()};
    for (const auto& vertex : diagram.vertices()) {
        // Rounded, so that the library's last digits do not matter.
        const QPointF rounded(std::floor(vertex.x() + 0.3137), std::floor(vertex.y() + 0.3137));
        vertex.color(mesh.add((rounded / siteSteps - QPointF(2.2, 2.2)) * plan.spacing()));
    }
    const QRectF reach = QRectF(QPointF(), plan.size) + QMarginsF(2, 2, 2, 2) * plan.spacing();
    for (const auto& edge : diagram.edges()) {
        if (edge.is_finite() && edge.vertex0()->color() < edge.vertex1()->color() &&
            reach.contains(mesh.points[edge.vertex0()->color()]) &&
            reach.contains(mesh.points[edge.vertex1()->color()])) {
            mesh.join(static_cast<int>(edge.vertex0()->color()), static_cast<int>(edge.vertex1()->color()));
        }
    }
    for (QPointF& point : mesh.points) { // Those that are far off belong to no segment.
        point = reach.contains(point) ? point : reach.topLeft();
    }
    collapseShortEdges(mesh, 0.3 * plan.spacing());
    return mesh;
}

} // namespace puzzlewright
