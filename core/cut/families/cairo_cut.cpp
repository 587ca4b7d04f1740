#include "core/cut/cut_plan.h"
#include "core/cut/families/mesh.h"

#include <numbers>

namespace puzzlewright {

/// Each square of a grid has a bar, lying and upright by turns, whose ends are joined to its corners. That makes two
/// pentagons for each square. The border passes just inside the outer squares' middles, and leaves wholes and halves.
Mesh cairoMesh(const CutPlan& plan, const Ground& /*ground*/)
{
    constexpr double halfBar = 0.27;
    const double side = plan.spacing() * std::numbers::sqrt2;
    const int columns = 1 + std::max(1, qRound(plan.size.width() / side));
    const int rows = 1 + std::max(1, qRound(plan.size.height() / side));
    const auto placed = [&](double x, double y) {
        return QPointF((x - 0.51) * plan.size.width() / (columns - 1.02),
                       (y - 0.51) * plan.size.height() / (rows - 1.02));
    };
    Mesh mesh{.tabUnit = 0.85 * plan.spacing()};
    for (int row = 0; row <= rows; ++row) {
        for (int column = 0; column <= columns; ++column) {
            mesh.add(placed(column, row));
        }
    }
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            const bool lies = (row + column) % 2 == 0;
            const QPointF half = lies ? QPointF(halfBar, 0) : QPointF(0, halfBar);
            const int first = mesh.add(placed(column + 0.5 - half.x(), row + 0.5 - half.y()));
            const int second = mesh.add(placed(column + 0.5 + half.x(), row + 0.5 + half.y()));
            const int corner = row * (columns + 1) + column;
            mesh.join(first, second);
            mesh.join(corner, first);
            mesh.join(corner + 1, lies ? second : first);
            mesh.join(corner + columns + 1, lies ? first : second);
            mesh.join(corner + columns + 2, second);
        }
    }
    return mesh;
}

} // namespace puzzlewright
