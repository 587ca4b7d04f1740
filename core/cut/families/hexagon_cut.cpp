#include "core/cut/cut_plan.h"
#include "core/cut/families/mesh.h"

#include <cmath>

namespace puzzlewright {

/// Hexagons stand on their points. The border passes just inside the upright edges at the sides, and through the
/// middles of the top and bottom rows' outer halves.
Mesh hexagonMesh(const CutPlan& plan, const Ground& /*ground*/)
{
    const double width = plan.spacing() * 1.0746; // Of a hexagon with the square's area.
    const int halves = std::max(2, qRound(2 * plan.size.width() / width - 0.5));
    const int rows = std::max(1, qRound(plan.size.height() / (0.866 * width)));
    const double half = plan.size.width() / (halves - 0.02);
    const double pitch = plan.size.height() / (rows - 0.36);
    Mesh mesh{.tabUnit = 0.8 * plan.spacing()};
    const int across = halves + 3;
    for (int row = 0; row <= rows; ++row) {
        for (int step = 0; step < across; ++step) {
            const bool isLow = (row + step) % 2 == 1;
            const int point = mesh.add({(step - 1.01) * half, (row - 0.18 + (isLow ? 1 : -1) / 6.0) * pitch});
            if (step > 0) {
                mesh.join(point - 1, point);
            }
            if (row > 0 && !isLow) {
                mesh.join(point - across, point);
            }
        }
    }
    return mesh;
}

} // namespace puzzlewright
