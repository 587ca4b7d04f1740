#include "core/cut/cut_plan.h"

#include "core/base/limits.h"

#include <QCoreApplication>

#include <algorithm>
#include <cmath>
#include <limits>

namespace puzzlewright {
namespace {

int divisions(double wanted)
{
    return std::clamp(qRound(wanted), 1, limits::pieces + 1);
}

GridSize gridNear(int count, QSize picture)
{
    const double aspect = static_cast<double>(picture.width()) / picture.height();
    GridSize best;
    double leastCost = std::numeric_limits<double>::max();
    const int ideal = std::min(count, divisions(std::sqrt(count * aspect)));
    for (int columns = (ideal + 1) / 2; columns <= std::min(count, 2 * ideal); ++columns) {
        const GridSize grid{columns, divisions(static_cast<double>(count) / columns)};
        const double stretch = std::abs(std::log(aspect * grid.rows / grid.columns));
        const double miss = std::abs(grid.count() - count) / static_cast<double>(count);
        // The very number asked for is worth pieces of up to about 3:2.
        const double cost = stretch * stretch + miss + (grid.count() == count ? 0 : 0.17);
        if (cost < leastCost) {
            leastCost = cost;
            best = grid;
        }
    }
    return best;
}

} // namespace

GridSize CutPlan::grid() const
{
    if (const auto* grid = std::get_if<GridSize>(&cutSize)) {
        return *grid;
    }
    if (size.isEmpty()) {
        return {1, 1};
    }
    if (const auto* piece = std::get_if<PieceSize>(&cutSize)) {
        return {divisions(static_cast<double>(size.width()) / piece->width),
                divisions(static_cast<double>(size.height()) / piece->height)};
    }
    return gridNear(std::get<PieceCount>(cutSize).count, size);
}

QSizeF CutPlan::pieceSize() const
{
    const auto [columns, rows] = grid();
    return {static_cast<double>(size.width()) / columns, static_cast<double>(size.height()) / rows};
}

std::optional<QString> CutPlan::problem() const
{
    const GridSize grid = this->grid();
    if (size.isEmpty()) {
        return QCoreApplication::translate("Picture", "The level has no picture yet. Choose a photo.");
    }
    if (qint64{grid.columns} * grid.rows > limits::pieces) {
        return QCoreApplication::translate("Picture", "This cut makes more than the limit of %L1 pieces.")
            .arg(limits::pieces);
    }
    if (grid.count() < 2) {
        return QCoreApplication::translate("Picture", "The picture (%1 × %2 pixels) is too small for this cut, which "
                                                      "leaves it in one piece. Choose more, or smaller, pieces.")
            .arg(size.width())
            .arg(size.height());
    }
    if (size.width() / grid.columns < smallestPieceSide || size.height() / grid.rows < smallestPieceSide) {
        return QCoreApplication::translate("Picture",
                                           "The picture (%1 × %2 pixels) is too small for %3 × %4 pieces: each needs "
                                           "at least %5 pixels a side. Choose fewer pieces or a larger picture.")
            .arg(size.width())
            .arg(size.height())
            .arg(grid.columns)
            .arg(grid.rows)
            .arg(smallestPieceSide);
    }
    return std::nullopt;
}

Result<Cut> CutPlan::cut() const
{
    if (const auto found = problem()) {
        return failure(Error{*found});
    }
    return Cut(style.family->cut(*this));
}

} // namespace puzzlewright
