#include "core/picture/picture_puzzle.h"

#include "core/limits.h"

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

QRect Picture::frame() const
{
    return {QPoint(), quarterTurns % 2 == 0 ? photo.size() : photo.size().transposed()};
}

Picture Picture::turned(bool clockwise) const
{
    Picture result = *this;
    result.quarterTurns = (quarterTurns + (clockwise ? 1 : 3)) % 4;
    if (!crop.isNull()) {
        const QPoint corner = clockwise ? QPoint(frame().bottom() - crop.bottom(), crop.left())
                                        : QPoint(crop.top(), frame().right() - crop.right());
        result.crop = QRect(corner, crop.size().transposed());
    }
    return result;
}

JigsawPuzzle JigsawPuzzle::turned(bool clockwise) const
{
    JigsawPuzzle result = *this;
    result.picture = picture.turned(clockwise);
    if (auto* grid = std::get_if<GridSize>(&result.cutSize)) {
        std::swap(grid->columns, grid->rows);
    } else if (auto* piece = std::get_if<PieceSize>(&result.cutSize)) {
        std::swap(piece->width, piece->height);
    }
    return result;
}

SwapPuzzle SwapPuzzle::turned(bool clockwise) const
{
    return {picture.turned(clockwise), {tiles.rows, tiles.columns}, shuffle, showsNumbers};
}

GridSize gridFor(const CutSize& cutSize, QSize picture)
{
    if (const auto* grid = std::get_if<GridSize>(&cutSize)) {
        return *grid;
    }
    if (picture.isEmpty()) {
        return {1, 1};
    }
    if (const auto* piece = std::get_if<PieceSize>(&cutSize)) {
        return {divisions(static_cast<double>(picture.width()) / piece->width),
                divisions(static_cast<double>(picture.height()) / piece->height)};
    }
    return gridNear(std::get<PieceCount>(cutSize).count, picture);
}

std::optional<QString> cutProblem(QSize picture, GridSize grid)
{
    if (picture.isEmpty()) {
        return QCoreApplication::translate("Picture", "The level has no picture yet. Choose a photo.");
    }
    if (qint64{grid.columns} * grid.rows > limits::pieces) {
        return QCoreApplication::translate("Picture", "This cut makes more than the limit of %L1 pieces.")
            .arg(limits::pieces);
    }
    if (grid.count() < 2) {
        return QCoreApplication::translate("Picture", "The picture (%1 × %2 pixels) is too small for this cut, which "
                                                      "leaves it in one piece. Choose more, or smaller, pieces.")
            .arg(picture.width())
            .arg(picture.height());
    }
    if (picture.width() / grid.columns < smallestPieceSide || picture.height() / grid.rows < smallestPieceSide) {
        return QCoreApplication::translate("Picture",
                                           "The picture (%1 × %2 pixels) is too small for %3 × %4 pieces: each needs "
                                           "at least %5 pixels a side. Choose fewer pieces or a larger picture.")
            .arg(picture.width())
            .arg(picture.height())
            .arg(grid.columns)
            .arg(grid.rows)
            .arg(smallestPieceSide);
    }
    return std::nullopt;
}

} // namespace puzzlewright
