#include "core/cut/cut_plan.h"

#include "core/base/limits.h"
#include "core/cut/shaped/ground.h"
#include "core/cut/shaped/shaped_cut.h"

#include <QCoreApplication>

#include <algorithm>
#include <cmath>
#include <limits>
#include <mutex>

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
        // To get exactly the number asked for, pieces may be stretched to about 3:2.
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

int CutPlan::count() const
{
    return isPlain() || problem() ? roughCount() : cut()->count();
}

int CutPlan::roughCount() const
{
    const auto* asked = std::get_if<PieceCount>(&cutSize);
    return asked && !isPlain() ? asked->count : grid().count();
}

double CutPlan::spacing() const
{
    const auto* asked = std::get_if<PieceCount>(&cutSize);
    return std::sqrt(1.0 * size.width() * size.height() / (asked ? asked->count : grid().count()));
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
    if (shaping.outline != Outline::Rectangle && std::holds_alternative<PieceCount>(cutSize) &&
        shapes::area(outlineOf(*this)) < 1.0 * smallestPieceSide * smallestPieceSide * roughCount()) {
        return QCoreApplication::translate(
            "Picture", "The outline is too small for so many pieces. Choose fewer pieces or a larger picture.");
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
    if (isPlain()) {
        return Cut(style.family->cut(*this));
    }
    static std::mutex mutex;
    static QList<std::pair<CutPlan, Cut>> latest;
    std::unique_lock lock(mutex);
    if (const auto known = std::ranges::find(std::as_const(latest), *this, &std::pair<CutPlan, Cut>::first);
        known != latest.cend()) {
        return known->second;
    }
    lock.unlock();
    Cut made(cutShaped(*this));
    lock.lock();
    latest.prepend({*this, made});
    // A party asks for each of its rounds again and again, but large cuts take much memory.
    for (int pieces = 0, row = 0; row < latest.size(); ++row) {
        if (pieces += latest[row].second.count() + 300; pieces > 30'000) {
            latest.erase(latest.begin() + row, latest.end());
        }
    }
    return made;
}

} // namespace puzzlewright
