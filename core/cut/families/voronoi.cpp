#include "core/cut/families/voronoi.h"

#include "core/cut/geometry/plane.h"

#include <boost/polygon/voronoi.hpp>

#include <map>

namespace puzzlewright {

Mesh voronoiMesh(std::span<const QPoint> sites, double margin, double reach, const CutPlan& plan)
{
    boost::polygon::default_voronoi_builder builder;
    for (const QPoint site : sites) {
        builder.insert_point(site.x(), site.y());
    }
    boost::polygon::voronoi_diagram<double> diagram;
    builder.construct(&diagram);
    Mesh mesh;
    for (const auto& vertex : diagram.vertices()) {
        // Rounded, so that the library's last digits do not matter.
        const QPointF rounded(std::floor(vertex.x() + 0.3137), std::floor(vertex.y() + 0.3137));
        vertex.color(mesh.add((rounded / siteSteps - QPointF(margin, margin)) * plan.spacing()));
    }
    const QRectF area = QRectF(QPointF(), plan.size) + QMarginsF(reach, reach, reach, reach) * plan.spacing();
    for (const auto& edge : diagram.edges()) {
        if (edge.is_finite() && edge.vertex0()->color() < edge.vertex1()->color() &&
            area.contains(mesh.points[edge.vertex0()->color()]) &&
            area.contains(mesh.points[edge.vertex1()->color()])) {
            mesh.join(static_cast<int>(edge.vertex0()->color()), static_cast<int>(edge.vertex1()->color()));
        }
    }
    for (QPointF& point : mesh.points) { // Those that are far off belong to no segment.
        point = area.contains(point) ? point : area.topLeft();
    }
    return mesh;
}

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

} // namespace puzzlewright
