#include "core/base/random.h"
#include "core/cut/cut_plan.h"
#include "core/cut/families/mesh.h"
#include "core/cut/geometry/plane.h"

namespace puzzlewright {

/// Rings about a round piece in the middle. One ring falls just outside the largest circle that fits the picture.
Mesh radialMesh(const CutPlan& plan, const Ground& /*ground*/)
{
    constexpr double middle = 0.6; // Its radius, in rings.
    const QPointF centre(plan.size.width() / 2.0, plan.size.height() / 2.0);
    const double fitting = 1.004 * std::min(centre.x(), centre.y());
    const double pitch = fitting / (middle + std::max(1, qRound(fitting / plan.spacing() - middle)));
    const QRectF reach = QRectF(QPointF(), plan.size) + QMarginsF(pitch, pitch, pitch, pitch) * 1.2;
    Random random(plan.style.seed);
    Mesh mesh{.tabUnit = 0.95 * std::min(pitch, plan.spacing())};
    for (int ring = 0; (ring + middle) * pitch < plane::length(centre); ++ring) {
        const double radius = (ring + middle) * pitch;
        const double area = 2 * std::numbers::pi * (radius + pitch / 2) * pitch;
        const int sectors = std::max(3, qRound(area / (plan.spacing() * plan.spacing())));
        const int steps = 12 + static_cast<int>(40 * std::sqrt(ring + middle));
        const int first = mesh.add(centre + QPointF(radius, 0));
        for (int step = 1; step < steps; ++step) {
            const int point = mesh.add(centre + plane::headingAt(1.0 * step / steps) * radius);
            mesh.join(point - 1, point);
        }
        mesh.join(first + steps - 1, first);
        const double start = random.between(0, 1);
        for (int sector = 0; sector < sectors; ++sector) {
            const double drift = random.between(-0.15, 0.15) * plan.style.irregularity / 100;
            const QPointF way = plane::headingAt((start + sector + drift) / sectors);
            if (reach.contains(centre + way * radius)) {
                const int inner = mesh.add(centre + way * (radius - 0.03 * pitch));
                mesh.join(inner, mesh.add(centre + way * (radius + 1.03 * pitch)));
            }
        }
    }
    return mesh;
}

} // namespace puzzlewright
